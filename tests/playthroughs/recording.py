"""Orders for a playthrough, from bots."""

from game.engine.codec import plain
from game.engine.randomness import bot_rng, start_rng, step_rng
from game.games import ruleset_for


def start(match):
    ruleset, seats = ruleset_for(match["game"]), len(match["bots"])
    settings = ruleset.parse_settings(match["settings"], seats)
    return ruleset, ruleset.start(settings, seats, start_rng(match["seed"]))


def advance(ruleset, state, seed, number, sent):
    orders = {}
    for seat in ruleset.waiting_on(state):
        view = ruleset.view(state, seat)
        orders[seat] = (
            ruleset.parse_orders(view, sent[seat]) if seat in sent else ruleset.default_orders(view)
        )
    return ruleset.resolve(state, orders, step_rng(seed, number)).state


def record(match):
    """Plays to the end. `override` gives a seat's orders for a step, in place of its bot's."""
    (ruleset, state), seed, steps = start(match), match["seed"], []
    while awaited := ruleset.waiting_on(state):
        number, sent = len(steps) + 1, {}
        given = match.get("override", {}).get(str(number), {})
        for seat in awaited:
            view, rng = ruleset.view(state, seat), bot_rng(seed, number, seat)
            sent[seat] = given.get(str(seat), plain(ruleset.bot(view, match["bots"][seat], rng)))
        steps.append(sent)
        state = advance(ruleset, state, seed, number, sent)
    return steps
