"""The picked unit: its strengths with their working, its attacks and its action."""

from django.utils.translation import gettext, ngettext

from game.boards.board import Context
from game.boards.phrases import translated
from game.boards.squares import write_cell
from game.games.hotciv.board.chart import key_towards
from game.games.hotciv.board.phrases import (
    city_name,
    direction,
    side_name,
    square_name,
    terrain_name,
    unit_name,
)
from game.games.hotciv.board.previews import Preview, enters_own_city
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.rules import combat
from game.games.hotciv.rules.legality import bar_to_acting, bar_to_leaving
from game.games.hotciv.rules.pieces import Unit


def unit_card(screen: Screen, previews: list[Preview]) -> Context | None:
    unit = screen.unit
    if unit is None:
        return None
    ground = terrain_name(screen.land.terrain[unit.at])
    return {
        "unit": unit,
        "title": gettext("%(side)s %(unit)s")
        % {"side": side_name(unit.owner), "unit": unit_name(unit.type)},
        "square": square_name(unit.at),
        "where": gettext("in %(city)s") % {"city": city_name(unit.at)}
        if unit.at in screen.cities
        else gettext("on %(terrain)s") % {"terrain": ground},
        "attack": combat.attack_of(screen, unit),
        "defence": combat.defence_of(screen, unit),
        "attack_working": _working(screen, unit, defending=False),
        "defence_working": _working(screen, unit, defending=True),
        "stuck": translated(bar_to_leaving(unit)) if screen.commanded else "",
        "exposed": any(preview.kind == "exposed" for preview in previews),
        "attacks": [_attack(screen, unit, each) for each in previews if each.kind == "attack"],
        "entries": [
            (each, city_name(each.to), key_towards(unit.at, each.to))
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
        working += " × " + gettext("%(factor)s fortified") % {"factor": combat.FORTIFIED_FACTOR}
    if friends := combat.friends_beside(screen, unit):
        working += " + " + ngettext("%(count)s friend", "%(count)s friends", friends) % {
            "count": friends
        }
    if (factor := combat.ground_factor(screen, unit.at)) > 1:
        ground = (
            gettext("city")
            if unit.at in screen.cities
            else terrain_name(screen.land.terrain[unit.at])
        )
        working = f"{f'({working})' if friends else working} × {factor} {ground}"
    return "" if working == base else f"= {working}"


def _attack(screen: Screen, unit: Unit, preview: Preview) -> Context:
    foe = screen.units[preview.to]
    return {
        "preview": preview,
        "hotkey": key_towards(unit.at, foe.at),
        "target": f"{unit_name(foe.type)}, {direction(unit.at, foe.at)}",
        "defence": combat.defence_of(screen, foe),
        "working": _working(screen, foe, defending=True),
    }


def _action(screen: Screen, unit: Unit) -> Context | None:
    if bar_to_acting(screen, unit):
        return None
    here, onward = f"cell={write_cell(unit.at)}", f"after={unit.id}"
    if unit.type == "settler":
        label, then = gettext("Found a city"), here
    else:
        label, then = gettext("Break camp") if unit.fortified else gettext("Fortify"), onward
    return {"label": label, "play": f"action=act&at={write_cell(unit.at)}", "then": then}
