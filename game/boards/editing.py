"""The interface between the editor and a game whose maps and positions players can draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.boards.board import Context, MapKit
from game.engine.errors import InputError
from game.engine.missions.format import Mission


@dataclass(frozen=True)
class Problem:
    """Why a map or a mission cannot be played yet."""

    text: str
    cells: Sequence[Sequence[int]] = ()


@dataclass(frozen=True)
class Comparison:
    """One figure for each base, and whether the game's own generator would accept them."""

    label: str
    help: str
    values: Sequence[str]
    is_fair: bool
    verdict: str


@dataclass(frozen=True)
class Inspection:
    problems: Sequence[Problem]
    comparisons: Sequence[Comparison] = ()


@dataclass(frozen=True)
class Vocabulary:
    """Labels for what a mission's goals can count."""

    tags: Mapping[str, str]
    figures: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class EditorKit:
    """A map is a file's object, as for `maps`. Its bases are numbered in an order of the game's."""

    maps: MapKit
    template: str
    """It extends `frame`, which the editor gives it, and adds the tools and the canvas."""
    context: Callable[[], Context]
    sizes: range
    begin: Callable[[int | None, int, Random | None], object]
    """A map of this size, or the usual one, for so many seats: blank with no randomness.

    It runs in the process pool. Raises SetupError."""
    read_draft: Callable[[object], object]
    """As the map kit's `read`, for a map that may have problems. Raises SetupError."""
    seats_on: Callable[[Any], int]
    inspect: Callable[[Any], Inspection]
    trial_start: Callable[[Mapping[str, object], Any, int, Random], object]
    """From raw settings, a map and a shift: a first state, with seat 0 on the base of that number,
    and the others on those that follow. It runs in the process pool."""

    mission_on: Callable[[Any], dict[str, object]]
    """All of a first mission on this map but its title."""
    map_of: Callable[[Mission], object]
    """For a preview. Raises SetupError."""
    fit: Callable[[Mission], Mission]
    """Gives it the settings that its turns need. Raises SetupError if it goes past a limit."""
    explain: Callable[[Mission, InputError], Problem]
    vocabulary: Callable[[], Vocabulary]
