"""What a game tells missions about itself, and how a mission counts in that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import dist
from random import Random
from typing import Any, Generic

from game.engine.missions.format import Measure, Mission, Pieces, Place
from game.engine.ruleset import Orders, State, View


@dataclass(frozen=True)
class Piece:
    """A unit, a city, a star or whatever else a goal may count."""

    owner: int | None
    tags: frozenset[str]
    """Its kind, `#` and its id if it has one, and any other words that are true of it."""
    point: tuple[float, float] | None = None
    place: str = ""
    """The name of the star or region where it is, in a game that has such."""
    count: int = 1


@dataclass(frozen=True)
class Survey:
    turn: int
    """The turn or round that is open. It rises by 1 once every seat has had its go."""
    pieces: Sequence[Piece]
    figures: Mapping[str, float] = field(default_factory=dict)
    """The seat's own. One that is missing reads as 0."""


@dataclass(frozen=True, kw_only=True)
class MissionKit(Generic[State, View, Orders]):
    survey: Callable[[View, Orders | None], Survey]
    """What a seat knows, with its draft applied if it has one."""
    pieces: Callable[[State], Sequence[Piece]]
    """All that there are, with no fog."""
    rivals: Mapping[str, Callable[[View, Random], Orders]] = field(default_factory=dict)
    """Plain ways of playing, by name. A mission that uses them stays as hard when bots improve."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """The tags that the editor offers, each with its label, in the plural and in lower case."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """The figures that it offers, with their labels."""
    rival_labels: Mapping[str, str] = field(default_factory=dict)
    deal: Callable[[Random], dict[str, object]] | None = None
    """Draws the daily challenge's position, in a game whose own start is always the same."""


AnyMissionKit = MissionKit[Any, Any, Any]


def number(mission: Mission, measure: Measure, survey: Survey) -> float:
    if measure.pieces is None:
        return survey.figures.get(measure.figure, 0)
    return count(mission, measure.pieces, survey)


def count(mission: Mission, wanted: Pieces, survey: Survey) -> int:
    return sum(piece.count for piece in survey.pieces if _fits(mission, wanted, piece))


def _fits(mission: Mission, wanted: Pieces, piece: Piece) -> bool:
    return (
        (wanted.owner == "any" or (piece.owner == mission.seat) == (wanted.owner == "me"))
        and not (wanted.owner == "rival" and piece.owner is None)
        and (not wanted.kinds or not piece.tags.isdisjoint(wanted.kinds))
        and piece.tags.issuperset(wanted.having)
        and piece.tags.isdisjoint(wanted.lacking)
        and (not wanted.at or _is_in(mission.places[wanted.at], piece))
    )


def _is_in(place: Place, piece: Piece) -> bool:
    point = piece.point
    return piece.place in place.names or (
        point is not None and any(dist(point, centre) <= place.radius for centre in place.points)
    )
