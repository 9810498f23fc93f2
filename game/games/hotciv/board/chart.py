"""What stands on the map, what is marked on it, and where it can be clicked."""

from math import atan2, degrees, hypot

from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.squares import CELL, centre, place, write_cell
from game.games.hotciv.board.phrases import (
    city_name,
    side_name,
    square_name,
    terrain_name,
    unit_name,
)
from game.games.hotciv.board.previews import Preview, enters_own_city, move_fields
from game.games.hotciv.board.screen import Screen
from game.games.hotciv.missions.kit import unit_tags
from game.games.hotciv.rules.combat import TERRAIN_FACTORS
from game.games.hotciv.rules.economy import YIELDS, worked_cells
from game.games.hotciv.rules.events import Fought, Moved
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.pieces import City, Unit

MARGIN = 22
LETTER_WIDTH, NAME_WIDTH = 9, 57
FRAME_SIDES = (8, 12, 16)
TOWN_SIZES = {"village": 1, "town": 3, "capital": 6}
"""The smallest city that gets each drawing."""
KEYPAD = {
    (-1, -1): 7,
    (-1, 0): 8,
    (-1, 1): 9,
    (0, -1): 4,
    (0, 1): 6,
    (1, -1): 1,
    (1, 0): 2,
    (1, 1): 3,
}


def chart(screen: Screen, previews: list[Preview]) -> Context:
    rows, columns = _frame(screen)
    unit = screen.commanded
    return {
        "margin": -MARGIN,
        "width": columns * CELL + 2 * MARGIN,
        "height": rows * CELL + 2 * MARGIN,
        "cropped": (rows, columns) != (len(screen.view.map), len(screen.view.map[0])),
        "places": screen.places.marks,
        "cities": [_city(city) for city in screen.view.cities],
        "units": [_unit(screen, each) for each in sorted(screen.view.units, key=lambda u: u.id)],
        "picked": screen.picked and place(screen.picked),
        "previews": [(place(preview.to), preview) for preview in previews],
        "workers": _workers(screen),
        "trails": _trails(screen),
        "clashes": _clashes(screen),
        "squares": _squares(screen, previews),
        # A move that goes nowhere is refused for the same reason as one that goes too far.
        "elsewhere": unit and move_fields(unit, unit.at),
    }


def key_towards(start: Cell, to: Cell) -> int:
    return KEYPAD[to[0] - start[0], to[1] - start[1]]


def _frame(screen: Screen) -> tuple[int, int]:
    """The map's north-west corner alone, for as long as all of the game is there."""
    reach = max((max(at) + 2 for at in (*screen.units, *screen.cities)), default=0)
    side = next((side for side in FRAME_SIDES if side >= reach), FRAME_SIDES[-1])
    return min(side, len(screen.view.map)), min(side, len(screen.view.map[0]))


def town_drawing(city: City) -> str:
    return [name for name, smallest in TOWN_SIZES.items() if city.size >= smallest][-1]


def _city(city: City) -> Context:
    name = city_name(city.at)
    return {
        "place": place(city.at),
        "owner": city.owner,
        "size": city.size,
        "name": name,
        "name_width": min(NAME_WIDTH, LETTER_WIDTH * len(name)),
        "drawing": town_drawing(city),
    }


def _unit(screen: Screen, unit: Unit) -> Context:
    x, y = centre(unit.at)
    housed, tile = unit.at in screen.cities, screen.land.terrain[unit.at]
    commanded = screen.commands(unit.owner) and not unit.fortified
    return {
        "id": unit.id,
        "place": f"translate({x + 11} {y - 9}) scale(0.78)" if housed else place(unit.at),
        "owner": unit.owner,
        "type": unit.type,
        "fortified": unit.fortified,
        # The token hides the forest or hills that it stands on.
        "cover": screen.settings.combat == "dice" and not housed and TERRAIN_FACTORS.get(tile),
        "state": ("ready" if unit.moves else "spent") if commanded else "",
    }


def _workers(screen: Screen) -> list[tuple[str, str, int]]:
    city = screen.cities.get(screen.picked) if screen.picked else None
    workers = []
    for at in worked_cells(screen, city) if city else []:
        food, production = YIELDS[screen.land.terrain[at]]
        workers.append((place(at), "food" if food else "production", food or production))
    return workers


def _trails(screen: Screen) -> list[Context]:
    trails: list[Context] = []
    for seat, deeds in enumerate(screen.view.deeds):
        for deed in deeds if seat != screen.seat else ():
            if isinstance(deed, Moved | Fought):
                down, east = deed.at[0] - deed.start[0], deed.at[1] - deed.start[1]
                turned = f"{place(deed.start)} rotate({degrees(atan2(down, east)):.0f})"
                trails.append({"place": turned, "owner": seat, "long": hypot(down, east) > 1})
    return trails


def _clashes(screen: Screen) -> list[Context]:
    """Each is drawn where its loser stood."""
    return [
        {
            "place": place(deed.at if deed.won else deed.start),
            "loser": 1 - deed.seat if deed.won else deed.seat,
            "fallen": deed.defender if deed.won else deed.attacker,
            "covered": (deed.at if deed.won else deed.start) in screen.units,
            "key": f"{deed.seat}-{write_cell(deed.start)}-{write_cell(deed.at)}",
        }
        for deeds in screen.view.deeds
        for deed in deeds
        if isinstance(deed, Fought)
    ]


def _squares(screen: Screen, previews: list[Preview]) -> list[Context]:
    squares: dict[Cell, Context] = {
        at: {"label": describe(screen, at), "show": f"cell={write_cell(at)}"}
        for at in (*screen.cities, *screen.units)
    }
    if screen.ready:
        squares[screen.ready[0].at]["home"] = True
    if screen.picked:
        squares[screen.picked] |= {"picked": True, "show": ""}
        # A click on one's own city picks it, since a move cannot be undone. Cards offer the move.
        for each in (each for each in previews if not enters_own_city(screen, each)):
            key = key_towards(screen.picked, each.to)
            squares[each.to] = {"label": each.label, "preview": each, "hotkey": key}
    # New keys for each pick drop the keyboard's focus, which then goes to the picked square.
    pick = write_cell(screen.picked) if screen.picked else ""
    nearer = nearer_step(screen, previews)
    return [
        square
        | {"x": at[1] * CELL, "y": at[0] * CELL, "name": write_cell(at), "pick": pick}
        | {"tags": tags_of(screen, at, nearer)}
        for at, square in sorted(squares.items())
    ]


def nearer_step(screen: Screen, previews: list[Preview]) -> Cell | None:
    taken = {*screen.units, *screen.cities}
    moves = (each.to for each in previews if each.kind != "barred" and each.to not in taken)
    return screen.picked and screen.places.best_step(screen.picked, moves, screen.units)


def tags_of(screen: Screen, at: Cell, nearer: Cell | None) -> str:
    """What a mission's hints find the square by."""
    unit = screen.units.get(at)
    words = set(unit_tags(screen, unit)) if unit and screen.commands(unit.owner) else set()
    facts = {"marked": at in screen.places.cells, "nearer": at == nearer}
    return " ".join(sorted(words | {word for word, is_so in facts.items() if is_so}))


def describe(screen: Screen, at: Cell) -> str:
    unit, city = screen.units.get(at), screen.cities.get(at)
    parts = []
    if unit:
        side, kind = side_name(unit.owner), unit_name(unit.type)
        parts.append(
            gettext("%(side)s fortified %(unit)s") % {"side": side, "unit": kind}
            if unit.fortified
            else gettext("%(side)s %(unit)s") % {"side": side, "unit": kind}
        )
        if unit in screen.ready:
            parts.append(gettext("can move"))
    if city:
        parts.append(
            gettext("%(side)s city %(city)s, size %(size)s")
            % {"side": side_name(city.owner), "city": city_name(at), "size": city.size}
        )
    else:
        parts.append(gettext("on %(terrain)s") % {"terrain": terrain_name(screen.land.terrain[at])})
    return ", ".join([*parts, square_name(at)])
