"""What stands on the map, what is marked on it, and where it can be clicked."""

from math import atan2, degrees, hypot

from game.boards.board import Context
from game.boards.squares import CELL, centre, place, write_cell
from game.games.hotciv.board.desk import Desk
from game.games.hotciv.board.phrases import city_name, direction
from game.games.hotciv.board.prospects import Prospect, enters_own_city, move_fields
from game.games.hotciv.rules.combat import TERRAIN_FACTORS
from game.games.hotciv.rules.economy import YIELDS, worked_cells
from game.games.hotciv.rules.events import Fought, Moved
from game.games.hotciv.rules.land import TERRAIN_NAMES, Cell
from game.games.hotciv.rules.pieces import City, Unit
from game.games.hotciv.rules.settings import SIDES

MARGIN = 22
LETTER_WIDTH, NAME_WIDTH = 9, 57
FRAME_SIDES = (8, 12, 16)
TOWN_SIZES = {"village": 1, "town": 3, "capital": 6}
"""The smallest city that gets each drawing."""
KEYPAD = {
    "north-west": 7,
    "north": 8,
    "north-east": 9,
    "west": 4,
    "east": 6,
    "south-west": 1,
    "south": 2,
    "south-east": 3,
}


def chart(desk: Desk, prospects: list[Prospect]) -> Context:
    rows, columns = _frame(desk)
    unit = desk.commanded
    return {
        "margin": -MARGIN,
        "width": columns * CELL + 2 * MARGIN,
        "height": rows * CELL + 2 * MARGIN,
        "cropped": (rows, columns) != (len(desk.view.map), len(desk.view.map[0])),
        "cities": [_city(city) for city in desk.view.cities],
        "units": [_unit(desk, each) for each in sorted(desk.view.units, key=lambda u: u.id)],
        "picked": desk.picked and place(desk.picked),
        "prospects": [(place(prospect.to), prospect) for prospect in prospects],
        "workers": _workers(desk),
        "trails": _trails(desk),
        "clashes": _clashes(desk),
        "squares": _squares(desk, prospects),
        # A move that goes nowhere is refused for the same reason as one that goes too far.
        "elsewhere": unit and move_fields(unit, unit.at),
    }


def _frame(desk: Desk) -> tuple[int, int]:
    """The map's north-west corner alone, for as long as all of the game is there."""
    reach = max((max(at) + 2 for at in (*desk.units, *desk.cities)), default=0)
    side = next((side for side in FRAME_SIDES if side >= reach), FRAME_SIDES[-1])
    return min(side, len(desk.view.map)), min(side, len(desk.view.map[0]))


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


def _unit(desk: Desk, unit: Unit) -> Context:
    x, y = centre(unit.at)
    housed, tile = unit.at in desk.cities, desk.land.terrain[unit.at]
    commanded = desk.commands(unit.owner) and not unit.fortified
    return {
        "id": unit.id,
        "place": f"translate({x + 11} {y - 9}) scale(0.78)" if housed else place(unit.at),
        "owner": unit.owner,
        "type": unit.type,
        "fortified": unit.fortified,
        # The token hides the forest or hills that it stands on.
        "cover": desk.settings.combat == "dice" and not housed and TERRAIN_FACTORS.get(tile),
        "state": ("ready" if unit.moves else "spent") if commanded else "",
    }


def _workers(desk: Desk) -> list[tuple[str, str, int]]:
    city = desk.cities.get(desk.picked) if desk.picked else None
    workers = []
    for at in worked_cells(desk, city) if city else []:
        food, production = YIELDS[desk.land.terrain[at]]
        workers.append((place(at), "food" if food else "production", food or production))
    return workers


def _trails(desk: Desk) -> list[Context]:
    trails: list[Context] = []
    for seat, deeds in enumerate(desk.view.deeds):
        for deed in deeds if seat != desk.seat else ():
            if isinstance(deed, Moved | Fought):
                down, east = deed.at[0] - deed.start[0], deed.at[1] - deed.start[1]
                turned = f"{place(deed.start)} rotate({degrees(atan2(down, east)):.0f})"
                trails.append({"place": turned, "owner": seat, "long": hypot(down, east) > 1})
    return trails


def _clashes(desk: Desk) -> list[Context]:
    """Each is drawn where its loser stood."""
    return [
        {
            "place": place(deed.at if deed.won else deed.start),
            "loser": 1 - deed.seat if deed.won else deed.seat,
            "fallen": deed.defender if deed.won else deed.attacker,
            "covered": (deed.at if deed.won else deed.start) in desk.units,
            "key": f"{deed.seat}-{write_cell(deed.start)}-{write_cell(deed.at)}",
        }
        for deeds in desk.view.deeds
        for deed in deeds
        if isinstance(deed, Fought)
    ]


def _squares(desk: Desk, prospects: list[Prospect]) -> list[Context]:
    squares: dict[Cell, Context] = {
        at: {"label": _describe(desk, at), "show": f"cell={write_cell(at)}"}
        for at in (*desk.cities, *desk.units)
    }
    if desk.ready:
        squares[desk.ready[0].at]["home"] = True
    if desk.picked:
        squares[desk.picked] |= {"picked": True, "show": ""}
        # A click on one's own city picks it, since a move cannot be undone. Cards offer the move.
        for each in (each for each in prospects if not enters_own_city(desk, each)):
            key = KEYPAD[direction(desk.picked, each.to)]
            squares[each.to] = {"label": each.label, "prospect": each, "hotkey": key}
    # New keys for each pick drop the keyboard's focus, which then goes to the picked square.
    pick = write_cell(desk.picked) if desk.picked else ""
    return [
        square | {"x": at[1] * CELL, "y": at[0] * CELL, "name": write_cell(at), "pick": pick}
        for at, square in sorted(squares.items())
    ]


def _describe(desk: Desk, at: Cell) -> str:
    unit, city = desk.units.get(at), desk.cities.get(at)
    parts = []
    if unit:
        parts.append(f"{SIDES[unit.owner]} {'fortified ' * unit.fortified}{unit.type}")
        if unit in desk.ready:
            parts.append("can move")
    if city:
        parts.append(f"{SIDES[city.owner]} city {city_name(at)}, size {city.size}")
    else:
        parts.append(f"on {TERRAIN_NAMES[desk.land.terrain[at]]}")
    return f"{', '.join(parts)}, row {at[0]}, column {at[1]}"
