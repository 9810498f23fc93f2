"""Matches between bots, with no database."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from game.engine.codec import digest, plain
from game.engine.errors import OrdersError
from game.engine.randomness import bot_rng, start_rng, step_rng
from game.engine.ruleset import AnyRuleset, Level, Resolution
from game.rulesets import ruleset_for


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
    refused: int


def simulate(
    game: str, levels: Sequence[Level], seed: int, settings: Mapping[str, object] | None = None
) -> Summary:
    ruleset = ruleset_for(game)
    parsed = ruleset.parse_settings(dict(settings or {}), len(levels))
    state, steps, refused = ruleset.start(parsed, len(levels), start_rng(seed)), 0, 0
    for step in play_out(ruleset, state, levels, seed):
        state, steps, refused = step.resolution.state, step.number, refused + step.refused
    outcome = ruleset.outcome(state)
    assert outcome is not None
    return Summary(seed, steps, outcome.ranks, outcome.scores, refused, digest(state))


def play_out(
    ruleset: AnyRuleset, state: object, levels: Sequence[Level], seed: int
) -> Iterator[BotStep]:
    """Bots' orders pass the same checks as people's. Refused ones give way to the default."""
    number = 0
    while awaited := ruleset.waiting_on(state):
        number += 1
        orders, refused = {}, 0
        for seat in awaited:
            view = ruleset.view(state, seat)
            wanted = ruleset.bot(view, levels[seat], bot_rng(seed, number, seat))
            try:
                orders[seat] = ruleset.parse_orders(view, plain(wanted))
            except OrdersError:
                orders[seat] = ruleset.default_orders(view)
                refused += 1
        resolution = ruleset.resolve(state, orders, step_rng(seed, number))
        state = resolution.state
        yield BotStep(number, resolution, refused)
