"""What can happen in a step. Nothing in it is secret, so everyone gets the same report."""

from typing import Literal

from msgspec import Struct

from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.pieces import Focus, Kind

Cause = Literal["year", "conquest", "attacks", "elimination", "limit"]


class _Event(Struct, frozen=True, tag_field="kind"):
    pass


class _Deed(_Event, frozen=True):
    seat: int
    at: Cell


class Moved(_Deed, frozen=True, tag="moved"):
    start: Cell
    unit: Kind


class Fought(_Deed, frozen=True, tag="fought"):
    start: Cell
    attacker: Kind
    defender: Kind
    attack: int
    defence: int
    rolls: tuple[int, int] | None
    won: bool


class Captured(_Deed, frozen=True, tag="captured"):
    pass


class Founded(_Deed, frozen=True, tag="founded"):
    pass


class Fortified(_Deed, frozen=True, tag="fortified"):
    fortified: bool


class Built(_Deed, frozen=True, tag="built"):
    city: Cell
    unit: Kind


class Grew(_Deed, frozen=True, tag="grew"):
    size: int


class Governed(_Deed, frozen=True, tag="governed"):
    producing: Kind
    focus: Focus


class TurnEnded(_Event, frozen=True, tag="turn_ended"):
    seat: int


class RoundEnded(_Event, frozen=True, tag="round_ended"):
    round: int
    year: int


class Ending(_Event, frozen=True, forbid_unknown_fields=True, tag="game_ended"):
    winner: int | None
    cause: Cause


Deed = Moved | Fought | Captured | Founded | Fortified
Harvest = Built | Grew
Event = Deed | Harvest | Governed | TurnEnded | RoundEnded | Ending


class Report(Struct, frozen=True):
    events: tuple[Event, ...]
