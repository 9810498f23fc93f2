"""What a viewer knows: everything but the dice to come."""

from msgspec.structs import astuple

from game.engine.ruleset import Viewer
from game.games.hotciv.rules.ageing import year_after
from game.games.hotciv.rules.combat import attack_of, defence_of
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.state import Public, State


class SeenUnit(Unit, frozen=True, kw_only=True):
    attack: int
    defence: int


class View(Public, frozen=True, kw_only=True):
    units: tuple[SeenUnit, ...]
    year: int
    seat: Viewer


def seen(field: Field, unit: Unit) -> SeenUnit:
    return SeenUnit(*astuple(unit), attack=attack_of(field, unit), defence=defence_of(field, unit))


def view(state: State, viewer: Viewer) -> View:
    field = Field(state)
    known = {name: getattr(state, name) for name in Public.__struct_fields__}
    known["units"] = tuple(seen(field, unit) for unit in state.units)
    return View(**known, year=year_after(state.round, state.settings.ageing), seat=viewer)
