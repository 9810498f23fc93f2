"""What a plan is, and where each game's plans and the optimiser's finds are kept."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.headless.simulation import Player

Values = Mapping[str, float]


class Parameter(NamedTuple):
    """It takes whole values if `usual` is an int."""

    low: float
    usual: float
    high: float

    def at(self, share: float) -> float:
        """The value that lies this share of the way from `low` to `high`."""
        if isinstance(self.usual, int):
            return min(int(self.high), int(self.low + share * (self.high - self.low + 1)))
        return round(self.low + share * (self.high - self.low), 3)

    @property
    def usual_share(self) -> float:
        if isinstance(self.usual, int):
            return (self.usual - self.low + 0.5) / (self.high - self.low + 1)
        return (self.usual - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Plan:
    name: str
    player: Callable[..., Player]
    """Takes the parameters by name, and makes a player for one game, which may remember."""
    parameters: Mapping[str, Parameter]

    @property
    def usual(self) -> Values:
        return {name: each.usual for name, each in self.parameters.items()}

    def at(self, shares: Sequence[float]) -> Values:
        pairs = zip(self.parameters.items(), shares, strict=True)
        return {name: each.at(float(share)) for (name, each), share in pairs}

    def draw(self, rng: Random) -> Values:
        return self.at([rng.random() for _ in self.parameters])


@dataclass(frozen=True)
class Book:
    """All that the league knows of one game."""

    plans: Sequence[Plan]
    settings: Mapping[str, object] = field(default_factory=dict)
    lead: Callable[[Any, int], float] | None = None
    """A seat's lead in a final state, from -1 to 1, where the scores say too little."""

    def plan(self, name: str) -> Plan:
        return next(plan for plan in self.plans if plan.name == name)


class Variant(NamedTuple):
    """A plan with a value for each parameter."""

    plan: str
    values: Values


def book_for(game: str) -> Book:
    book: Book = import_module(f"{__package__}.{game}").BOOK
    return book


def finds_of(game: str) -> list[Variant]:
    """A parameter that a plan has gained since the find takes its usual value."""
    path, book = _finds_path(game), book_for(game)
    kept = json.loads(path.read_text()) if path.exists() else []
    return [Variant(name, {**book.plan(name).usual, **values}) for name, values in kept]


def keep_find(game: str, find: Variant) -> None:
    lines = ",\n".join(f"  {json.dumps(each)}" for each in [*finds_of(game), find])
    _finds_path(game).write_text(f"[\n{lines}\n]\n")


def _finds_path(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.finds")
