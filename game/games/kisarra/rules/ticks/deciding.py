"""The first phase of a tick: every unit chooses what to do, from what its side knows."""

from game.games.kisarra.rules.condition import wants_retreat
from game.games.kisarra.rules.minds.decide import MINDS, RETREATS
from game.games.kisarra.rules.minds.intents import Intent
from game.games.kisarra.rules.minds.lulls import lull_after
from game.games.kisarra.rules.minds.retreating import is_retreating
from game.games.kisarra.rules.ticks.field import Actor, Field, Tick


def decide(field: Field) -> Tick:
    tick, now = Tick(), field.now - 1
    wishes = tick.wishes
    for actor in field.actors.values():
        if now <= actor.settled_until:
            wishes[actor.wish_kind].append(actor.wish)
            continue
        unit, lull = actor.unit, actor.lull
        if lull is None or now > lull.until:
            intent: Intent | None = _think(actor, now)
        else:
            for urge in lull.earlier:
                if (intent := urge(unit, actor.side)) is not None:
                    actor.lull = None
                    break
            else:
                intent = lull.standing
                for urge in lull.rest:
                    if (intent := urge(unit, actor.side)) is not None:
                        break
                if intent is lull.standing:
                    wishes[actor.wish_kind].append(actor.wish)
                    continue
                if lull.standing is not None or unit.memory is not actor.memory:
                    actor.lull = None
        assert intent is not None
        actor.wish, actor.wish_kind = (unit, intent), type(intent)
        wishes[actor.wish_kind].append(actor.wish)
        if intent.reason != unit.activity:
            unit.activity = intent.reason
            field.journal.activities[field.journal.rows[unit.id]].append(
                (field.tick, unit.activity)
            )
    return tick


def _think(actor: Actor, now: int) -> Intent:
    unit, side = actor.unit, actor.side
    retreats = unit.retreat_below and is_retreating(unit, side)
    mind = RETREATS[unit.kind] if retreats else MINDS[unit.kind][type(unit.order)]
    actor.lull, actor.memory = None, unit.memory
    for urge in mind:
        if (intent := urge(unit, side)) is not None:
            restless = retreats or now < actor.restless_until or wants_retreat(unit)
            if not restless and unit.memory is actor.memory:
                actor.lull = lull = lull_after(unit, side, mind, urge, intent)
                if not (lull.earlier or lull.rest):
                    actor.settled_until = lull.until
            return intent
    raise AssertionError("a mind's last urge always has an intent")
