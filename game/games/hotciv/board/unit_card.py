"""The picked unit: its strengths with their working, its attacks and its action."""

from game.boards.board import Context
from game.boards.squares import write_cell
from game.boards.wording import counted
from game.games.hotciv.board.chart import KEYPAD
from game.games.hotciv.board.desk import Desk
from game.games.hotciv.board.phrases import city_name, direction
from game.games.hotciv.board.prospects import Prospect, enters_own_city
from game.games.hotciv.rules import combat
from game.games.hotciv.rules.land import TERRAIN_NAMES
from game.games.hotciv.rules.legality import bar_to_acting, bar_to_leaving
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.settings import SIDES


def unit_card(desk: Desk, prospects: list[Prospect]) -> Context | None:
    unit = desk.unit
    if unit is None:
        return None
    ground = TERRAIN_NAMES[desk.land.terrain[unit.at]]
    return {
        "unit": unit,
        "side": SIDES[unit.owner],
        "where": f"in {city_name(unit.at)}" if unit.at in desk.cities else f"on {ground}",
        "attack": combat.attack_of(desk, unit),
        "defence": combat.defence_of(desk, unit),
        "attack_working": _working(desk, unit, defending=False),
        "defence_working": _working(desk, unit, defending=True),
        "stuck": bar_to_leaving(unit) if desk.commanded else "",
        "exposed": any(prospect.kind == "exposed" for prospect in prospects),
        "attacks": [_attack(desk, unit, each) for each in prospects if each.kind == "attack"],
        "entries": [
            (each, city_name(each.to), KEYPAD[direction(unit.at, each.to)])
            for each in prospects
            if enters_own_city(desk, each)
        ],
        "action": _action(desk, unit) if desk.commanded else None,
    }


def _working(desk: Desk, unit: Unit, *, defending: bool) -> str:
    """Such as "(3 × 2 fortified + 1 friend) × 3 city", or nothing for a bare base strength."""
    figures = desk.figures[unit.type]
    working = base = str(figures.defence if defending else figures.attack)
    if defending and unit.fortified:
        working += f" × {combat.FORTIFIED_FACTOR} fortified"
    if friends := combat.friends_beside(desk, unit):
        working += f" + {counted(friends, 'friend')}"
    if (factor := combat.ground_factor(desk, unit.at)) > 1:
        ground = "city" if unit.at in desk.cities else TERRAIN_NAMES[desk.land.terrain[unit.at]]
        working = f"{f'({working})' if friends else working} × {factor} {ground}"
    return "" if working == base else f"= {working}"


def _attack(desk: Desk, unit: Unit, prospect: Prospect) -> Context:
    foe = desk.units[prospect.to]
    return {
        "prospect": prospect,
        "target": f"{foe.type}, {direction(unit.at, foe.at)}",
        "defence": combat.defence_of(desk, foe),
        "working": _working(desk, foe, defending=True),
    }


def _action(desk: Desk, unit: Unit) -> Context | None:
    if bar_to_acting(desk, unit):
        return None
    here, onward = f"cell={write_cell(unit.at)}", f"after={unit.id}"
    if unit.type == "settler":
        label, then = "Found a city", here
    else:
        label, then = "Break camp" if unit.fortified else "Fortify", onward
    return {"label": label, "play": f"action=act&at={write_cell(unit.at)}", "then": then}
