"""The picked unit: its strengths with their working, its attacks and its action."""

from game.boards.board import Context
from game.boards.squares import write_cell
from game.boards.wording import counted
from game.games.hotciv.board.chart import KEYPAD
from game.games.hotciv.board.phrases import city_name, direction
from game.games.hotciv.board.previews import Preview, enters_own_city
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules import combat
from game.games.hotciv.rules.land import TERRAIN_NAMES
from game.games.hotciv.rules.legality import bar_to_acting, bar_to_leaving
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.settings import SIDES


def unit_card(screen: Screen, previews: list[Preview]) -> Context | None:
    unit = screen.unit
    if unit is None:
        return None
    ground = TERRAIN_NAMES[screen.land.terrain[unit.at]]
    return {
        "unit": unit,
        "side": SIDES[unit.owner],
        "where": f"in {city_name(unit.at)}" if unit.at in screen.cities else f"on {ground}",
        "attack": combat.attack_of(screen, unit),
        "defence": combat.defence_of(screen, unit),
        "attack_working": _working(screen, unit, defending=False),
        "defence_working": _working(screen, unit, defending=True),
        "stuck": bar_to_leaving(unit) if screen.commanded else "",
        "exposed": any(preview.kind == "exposed" for preview in previews),
        "attacks": [_attack(screen, unit, each) for each in previews if each.kind == "attack"],
        "entries": [
            (each, city_name(each.to), KEYPAD[direction(unit.at, each.to)])
            for each in previews
            if enters_own_city(screen, each)
        ],
        "action": _action(screen, unit) if screen.commanded else None,
    }


def _working(screen: Screen, unit: Unit, *, defending: bool) -> str:
    """Such as "(3 × 2 fortified + 1 friend) × 3 city", or nothing for a bare base strength."""
    figures = screen.figures[unit.type]
    working = base = str(figures.defence if defending else figures.attack)
    if defending and unit.fortified:
        working += f" × {combat.FORTIFIED_FACTOR} fortified"
    if friends := combat.friends_beside(screen, unit):
        working += f" + {counted(friends, 'friend')}"
    if (factor := combat.ground_factor(screen, unit.at)) > 1:
        ground = "city" if unit.at in screen.cities else TERRAIN_NAMES[screen.land.terrain[unit.at]]
        working = f"{f'({working})' if friends else working} × {factor} {ground}"
    return "" if working == base else f"= {working}"


def _attack(screen: Screen, unit: Unit, preview: Preview) -> Context:
    foe = screen.units[preview.to]
    return {
        "preview": preview,
        "target": f"{foe.type}, {direction(unit.at, foe.at)}",
        "defence": combat.defence_of(screen, foe),
        "working": _working(screen, foe, defending=True),
    }


def _action(screen: Screen, unit: Unit) -> Context | None:
    if bar_to_acting(screen, unit):
        return None
    here, onward = f"cell={write_cell(unit.at)}", f"after={unit.id}"
    if unit.type == "settler":
        label, then = "Found a city", here
    else:
        label, then = "Break camp" if unit.fortified else "Fortify", onward
    return {"label": label, "play": f"action=act&at={write_cell(unit.at)}", "then": then}
