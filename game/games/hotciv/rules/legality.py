"""Which actions the rules forbid, and why. Each `bar_to_` function gives a reason or ""."""

from typing import cast

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.parsing import parse
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import MOUNTAIN, OCEAN, Cell
from game.games.hotciv.rules.orders import Act, Action, Move, Produce, SetFocus
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.settings import SIDES
from game.games.hotciv.rules.view import View

_BARRIERS = {OCEAN: "No unit can cross the ocean.", MOUNTAIN: "No unit can climb a mountain."}
TOO_FAR = "A unit moves one square a round, to any of the eight around it."


def parse_orders(view: View, raw: object) -> Action:
    action = parse(raw, cast("type[Action]", Action), MalformedOrdersError)
    if reason := _bar_to_playing(view) or _bar_to_action(Field(view), view.turn, action):
        raise IllegalOrdersError("", reason)
    return action


def _bar_to_playing(view: View) -> str:
    if view.ending:
        return "The game is over."
    return "" if view.seat == view.turn else f"It is {SIDES[view.turn]}'s turn."


def _bar_to_action(field: Field, seat: int, action: Action) -> str:
    match action:
        case Move(start, to):
            return _bar_to_commanding(field, seat, start) or bar_to_move(
                field, field.units[start], to
            )
        case Act(at):
            return _bar_to_commanding(field, seat, at) or bar_to_acting(field, field.units[at])
        case SetFocus() if field.settings.economy == "fixed":
            return "Cities have no workforce to direct in this game."
        case Produce(at) | SetFocus(at):
            if at not in field.cities:
                return f"There is no city at {at}."
            return "" if field.cities[at].owner == seat else "That city is not yours."
        case _:
            return ""


def _bar_to_commanding(field: Field, seat: int, at: Cell) -> str:
    if at not in field.units:
        return f"There is no unit at {at}."
    unit = field.units[at]
    return "" if unit.owner == seat else f"That {unit.type} is not yours."


def bar_to_leaving(unit: Unit) -> str:
    if unit.fortified:
        return f"This {unit.type} is fortified, and cannot move."
    return "" if unit.moves else f"This {unit.type} has spent its move for this round."


def bar_to_move(field: Field, unit: Unit, to: Cell) -> str:
    if reason := bar_to_leaving(unit):
        return reason
    if to not in field.land.terrain:
        return f"{to} is off the map."
    if to not in field.land.around[unit.at]:
        return TOO_FAR
    if field.land.terrain[to] in _BARRIERS:
        return _BARRIERS[field.land.terrain[to]]
    if to in field.units and field.units[to].owner == unit.owner:
        return f"Your {field.units[to].type} is there, and a square holds one unit."
    if unit.type == "settler" and to in field.cities and field.cities[to].owner != unit.owner:
        return "A settler cannot take a city."
    return ""


def bar_to_acting(field: Field, unit: Unit) -> str:
    if not field.settings.unit_actions:
        return "Units have no actions in this game."
    if unit.type == "legion":
        return "A legion has no action."
    if unit.type == "settler" and unit.at in field.cities:
        return "There is a city here already."
    return ""
