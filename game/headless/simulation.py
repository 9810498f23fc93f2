"""Matches between bots, with no database."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct

from game.engine.codec import digest, plain
from game.engine.errors import OrdersError
from game.engine.randomness import bot_rng, start_rng, step_rng
from game.engine.ruleset import BOT_LEVELS, AnyRuleset, Resolution
from game.games import ruleset_for
from game.headless import own_bots

logger = logging.getLogger(__name__)

Bot = str
"""A level, or a player's own `module:function`."""
Player = Callable[[Any, Random], object]
"""Takes a seat's typed view, and gives its orders, typed or as JSON data."""


class Summary(Struct):
    seed: int
    steps: int
    ranks: list[int]
    scores: Sequence[int | float]
    refused: int
    digest: str


@dataclass(frozen=True)
class BotStep:
    number: int
    resolution: Resolution[Any, Any]
    refusals: Mapping[int, OrdersError]
    orders: Mapping[int, Any]

    @property
    def refused(self) -> int:
        return len(self.refusals)


def simulate(
    game: str, bots: Sequence[Bot], seed: int, settings: Mapping[str, object] | None = None
) -> Summary:
    """Logs the cause of the game's first refusal."""
    ruleset = ruleset_for(game)
    parsed = ruleset.parse_settings(dict(settings or {}), len(bots))
    state, steps, refused = ruleset.start(parsed, len(bots), start_rng(seed)), 0, 0
    for step in play_out(ruleset, state, bots, seed, watched=False):
        if step.refusals and not refused:
            seat = min(step.refusals)
            moment = _moment(seed, step.number, seat)
            logger.warning("%s was refused %s: %s", bots[seat], moment, step.refusals[seat])
        state, steps, refused = step.resolution.state, step.number, refused + step.refused
    outcome = ruleset.outcome(state)
    assert outcome is not None
    return Summary(seed, steps, outcome.ranks, outcome.scores, refused, digest(state))


def play_out(
    ruleset: AnyRuleset,
    state: object,
    bots: Sequence[Bot | Player],
    seed: int,
    *,
    watched: bool = True,
) -> Iterator[BotStep]:
    """Bots' orders pass the same checks as people's. Refused ones give way to the default.

    A game that is not `watched` may be quicker, and its steps may have no reports."""
    number = 0
    resolve = ruleset.resolve if watched else ruleset.resolve_unwatched or ruleset.resolve
    players = [ruleset.player(bot) if bot in BOT_LEVELS else bot for bot in bots]
    while awaited := ruleset.waiting_on(state):
        number += 1
        orders, refusals = {}, {}
        for seat in awaited:
            view, bot, rng = ruleset.view(state, seat), players[seat], bot_rng(seed, number, seat)
            if callable(bot):
                wanted = plain(bot(view, rng))
            else:
                published = ruleset.publish_view(view)
                wanted = own_bots.ask(bot, published, rng, _moment(seed, number, seat))
            try:
                orders[seat] = ruleset.parse_orders(view, wanted)
            except OrdersError as error:
                orders[seat], refusals[seat] = ruleset.default_orders(view), error
        resolution = resolve(state, orders, step_rng(seed, number))
        state = resolution.state
        yield BotStep(number, resolution, refusals, orders)


def _moment(seed: int, step: int, seat: int) -> str:
    return f"in seat {seat} at step {step} of seed {seed}"
