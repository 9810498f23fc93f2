"""Plays single games for the league, and counts them up."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from benchmarks.league.plans import Variant, book_for
from game.engine.randomness import start_rng
from game.engine.ruleset import BotLevel
from game.games import ruleset_for
from game.headless.simulation import Player, play_out

Entrant = BotLevel | Variant


class Fixture(NamedTuple):
    game: str
    settings: Mapping[str, object]
    entrants: Sequence[Entrant]
    seed: int
    seat: int = 0
    """The seat whose result is wanted."""


class Result(NamedTuple):
    fixture: Fixture
    ranks: list[int]
    lead: float
    """From -1 to 1."""
    steps: int
    refusals: list[str]
    turn_seconds: list[float]
    """The CPU time that the seat took over each of its turns."""

    @property
    def won(self) -> bool:
        """A tie is no win."""
        return self.ranks[self.fixture.seat] == 1 and self.ranks.count(1) == 1

    @property
    def lost(self) -> bool:
        return self.ranks[self.fixture.seat] > 1

    @property
    def margin(self) -> float:
        """From -1 to 1. It tells a narrow loss from a rout, and ranks both below any win."""
        return (self.won - self.lost + self.lead) / 2


Runner = Callable[[Iterable[Fixture]], list[Result]]


@dataclass
class _Timed:
    player: Player
    seconds: float = 0.0

    def __call__(self, view: object, rng: Random) -> object:
        began = time.process_time()
        orders = self.player(view, rng)
        self.seconds += time.process_time() - began
        return orders


def play(fixture: Fixture) -> Result:
    game, settings, entrants, seed, seat = fixture
    ruleset, seats = ruleset_for(game), len(entrants)
    state = ruleset.start(ruleset.parse_settings(dict(settings), seats), seats, start_rng(seed))
    players = [_Timed(_player(game, entrant)) for entrant in entrants]
    steps, refusals, turn_seconds = 0, [], []
    for step in play_out(ruleset, state, players, seed, watched=False):
        state, steps = step.resolution.state, step.number
        refusals += [
            f"{entrants[refused]} in seat {refused} at step {steps} of seed {seed}: {error}"
            for refused, error in step.refusals.items()
        ]
        goes_on = ruleset.sequential and seat in ruleset.waiting_on(state)
        if players[seat].seconds and not goes_on:
            turn_seconds.append(players[seat].seconds)
            players[seat].seconds = 0.0
    outcome = ruleset.outcome(state)
    assert outcome is not None
    own_lead = book_for(game).lead
    lead = own_lead(state, seat) if own_lead else _lead_in_score(outcome.scores, seat)
    return Result(fixture, outcome.ranks, lead, steps, refusals, turn_seconds)


def from_every_seat(
    game: str, settings: Mapping[str, object], one: Entrant, others: Sequence[Entrant], seed: int
) -> list[Fixture]:
    return [
        Fixture(game, settings, [*others[:seat], one, *others[seat:]], seed, seat)
        for seat in range(len(others) + 1)
    ]


def win_share(results: Sequence[Result]) -> float:
    return sum(each.won for each in results) / len(results)


def record(results: Sequence[Result]) -> str:
    wins, losses = sum(each.won for each in results), sum(each.lost for each in results)
    ties = len(results) - wins - losses
    return f"{wins}-{losses}" + (f" and {ties} tied" if ties else "")


def _player(game: str, entrant: Entrant) -> Player:
    if isinstance(entrant, Variant):
        return book_for(game).plan(entrant.plan).player(**entrant.values)
    return ruleset_for(game).player(entrant)


def _lead_in_score(scores: Sequence[float], seat: int) -> float:
    own, best = scores[seat], max(score for other, score in enumerate(scores) if other != seat)
    return (own - best) / (abs(own) + abs(best) or 1)
