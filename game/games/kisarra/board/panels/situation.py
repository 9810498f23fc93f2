"""The map in words: what is where, the places that an order can name, and one square."""

from itertools import product

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.wording import listed, number
from game.engine.errors import MalformedOrdersError
from game.games.kisarra.board.drafted import drafted_units
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.board.hazards import dangerous_cells
from game.games.kisarra.board.landmarks import listings, seen_in_words
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.squares import home_of, located, square_name
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.legality import check_points
from game.games.kisarra.rules.measures import (
    BASE,
    CELL_KM,
    MOUNTAIN,
    SAND,
    UNSEEN,
    Cell,
    Point,
    cell_key,
    cell_of,
    index_of,
)
from game.games.kisarra.rules.view import View


def overview(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view = viewpoint.view
    size = len(view.map)
    if view.me is None and not view.units:
        return {}
    return {
        "base": view.me and square_name(view.me.base),
        "last_square": square_name((size - 1, size - 1)),
        "cell_km": round(CELL_KM),
        "lists": _lists(viewpoint, home_of(view)),
    }


def places(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    """Told from the `point` at which the order begins."""
    origin = _asked_point(viewpoint.view, query) or home_of(viewpoint.view)
    return {"lists": [each for each in _lists(viewpoint, origin) if each["key"] != "mountains"]}


def square(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view = viewpoint.view
    if (point := _asked_point(view, query)) is None:
        return {}
    size, army = len(view.map), drafted_units(view, draft_of(viewpoint))
    x, y = cell = cell_of(point, size)
    units = [
        army[id_].name if id_ in army else f"{viewpoint.names[unit.owner]}: {name_of(unit.kind)}"
        for id_, unit in view.units.items()
        if cell_of(unit.position, size) == cell
    ]
    mountains = [
        square_name((column, row))
        for row, column in product((y - 1, y, y + 1), (x - 1, x, x + 1))
        if (column, row) != cell and 0 <= min(column, row) <= max(column, row) < size
        if view.map[row][column] == MOUNTAIN
    ]
    facts = [*_ground(view, cell), *units]
    if mountains:
        facts.append(gettext("next to mountains at %(squares)s") % {"squares": listed(mountains)})
    return {"where": located(view, point, home_of(view)), "facts": facts}


def _ground(view: View, cell: Cell) -> list[str]:
    letter, index = view.map[cell[1]][cell[0]], index_of(cell, len(view.map))
    terrain = {
        SAND: gettext("Sand"),
        MOUNTAIN: gettext("Mountains"),
        BASE: gettext("Base"),
        UNSEEN: gettext("Unexplored"),
    }
    facts = [terrain[letter]]
    if (deposit := view.betirium.get(cell_key(cell))) and round(deposit.amount):
        facts.append(gettext("%(kg)s kg of Betirium") % {"kg": number(deposit.amount)})
    if view.me and letter != UNSEEN and index not in view.in_sight:
        facts.append(seen_in_words(view.last_seen[index]))
    if view.me and index in dangerous_cells(view, view.me):
        facts.append(gettext("under enemy guns"))
    return facts


def _asked_point(view: View, query: QueryDict) -> Point | None:
    posted = Posted(query)
    if not posted.has("point"):
        return None
    point = posted.point("point")
    check_points([point], len(view.map), MalformedOrdersError, "point")
    return point


def _lists(viewpoint: KisarraViewpoint, origin: Point) -> list[Context]:
    return [
        {
            "key": listing.key,
            "title": listing.title,
            "tone": listing.tone,
            "rows": [
                {
                    "name": landmark.name,
                    "where": located(viewpoint.view, landmark.point, origin),
                    "notes": landmark.notes,
                    "units": ",".join(landmark.units),
                    "point": "{:.1f},{:.1f}".format(*landmark.point),
                    "width_km": round(landmark.width_km),
                }
                for landmark in listing.landmarks
            ],
        }
        for listing in listings(viewpoint, origin)
    ]
