"""Which actions the rules forbid, and why. Each `bar_to_` function gives a reason or ""."""

from typing import cast

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.parsing import parse
from game.engine.sentences import sentence
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import MOUNTAIN, OCEAN, Cell
from game.games.hotciv.rules.orders import Act, Action, Move, Produce, SetFocus
from game.games.hotciv.rules.pieces import NAMES, Unit
from game.games.hotciv.rules.settings import SIDES
from game.games.hotciv.rules.view import View

_BARRIERS = {
    OCEAN: sentence("No unit can cross the ocean."),
    MOUNTAIN: sentence("No unit can climb a mountain."),
}
TOO_FAR = sentence("A unit moves one square a round, to any of the eight around it.")


def parse_orders(view: View, raw: object) -> Action:
    action = parse(raw, cast("type[Action]", Action), MalformedOrdersError)
    if reason := _bar_to_playing(view) or _bar_to_action(Field(view), view.turn, action):
        raise IllegalOrdersError("", reason)
    return action


def _bar_to_playing(view: View) -> str:
    if view.ending:
        return sentence("The game is over.")
    return (
        ""
        if view.seat == view.turn
        else sentence("It is %(side)s's turn.", side=sentence(SIDES[view.turn]))
    )


def _bar_to_action(field: Field, seat: int, action: Action) -> str:
    match action:
        case Move(start, to):
            return _bar_to_commanding(field, seat, start) or bar_to_move(
                field, field.units[start], to
            )
        case Act(at):
            return _bar_to_commanding(field, seat, at) or bar_to_acting(field, field.units[at])
        case SetFocus() if field.settings.economy == "fixed":
            return sentence("Cities have no workforce to direct in this game.")
        case Produce(at) | SetFocus(at):
            if at not in field.cities:
                return sentence("There is no city at %(square)s.", square=at)
            return "" if field.cities[at].owner == seat else sentence("That city is not yours.")
        case _:
            return ""


def _bar_to_commanding(field: Field, seat: int, at: Cell) -> str:
    if at not in field.units:
        return sentence("There is no unit at %(square)s.", square=at)
    unit = field.units[at]
    return (
        ""
        if unit.owner == seat
        else sentence("That %(unit)s is not yours.", unit=sentence(NAMES[unit.type]))
    )


def bar_to_leaving(unit: Unit) -> str:
    if unit.fortified:
        return sentence(
            "This %(unit)s is fortified, and cannot move.", unit=sentence(NAMES[unit.type])
        )
    return (
        ""
        if unit.moves
        else sentence(
            "This %(unit)s has spent its move for this round.", unit=sentence(NAMES[unit.type])
        )
    )


def bar_to_move(field: Field, unit: Unit, to: Cell) -> str:
    if reason := bar_to_leaving(unit):
        return reason
    if to not in field.land.terrain:
        return sentence("%(square)s is off the map.", square=to)
    if to not in field.land.around[unit.at]:
        return TOO_FAR
    if field.land.terrain[to] in _BARRIERS:
        return _BARRIERS[field.land.terrain[to]]
    if to in field.units and field.units[to].owner == unit.owner:
        return sentence(
            "Your %(unit)s is there, and a square holds one unit.",
            unit=sentence(NAMES[field.units[to].type]),
        )
    if unit.type == "settler" and to in field.cities and field.cities[to].owner != unit.owner:
        return sentence("A settler cannot take a city.")
    return ""


def bar_to_acting(field: Field, unit: Unit) -> str:
    if not field.settings.unit_actions:
        return sentence("Units have no actions in this game.")
    if unit.type == "legion":
        return sentence("A legion has no action.")
    if unit.type == "settler" and unit.at in field.cities:
        return sentence("There is a city here already.")
    return ""
