"""All that a view shows on the map, as short lists of named places."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal

from django.utils.translation import gettext, ngettext

from game.boards.wording import number
from game.games.kisarra.board.drafted import DraftedUnit, drafted_units, drafted_zones
from game.games.kisarra.board.hazards import dangerous_cells
from game.games.kisarra.board.names import name_of, tally_of
from game.games.kisarra.board.right_click import WORTH_A_ZONE_KG
from game.games.kisarra.board.scene import turn_of
from game.games.kisarra.board.squares import home_of, square_name
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.measures import (
    CELL_KM,
    MOUNTAIN,
    UNSEEN,
    Cell,
    Point,
    bearing,
    cell_at,
    centre,
    index_at,
    middle,
)
from game.games.kisarra.rules.orders import Deploy, Orders
from game.games.kisarra.rules.state import Contact
from game.games.kisarra.rules.view import SeenUnit, View
from game.games.kisarra.rules.zones import Zone

_TOGETHER_KM = 30.0
_MOST_NAMED = 3
"""A larger group of the player's units is told by its kinds."""
_FIELD_REACH_CELLS = 2
_MOST_LISTED = 40


@dataclass(frozen=True)
class Landmark:
    name: str
    point: Point
    notes: Sequence[str] = ()
    units: Sequence[str] = ()
    """Those that picking it selects."""
    width_km: float = 3 * CELL_KM
    """Of a zone that would hold it."""


@dataclass(frozen=True)
class Listing:
    key: str
    title: str
    landmarks: Sequence[Landmark]
    """What matters most comes first."""
    tone: Literal["", "bad", "betirium"] = ""


def listings(viewpoint: KisarraViewpoint, origin: Point | None = None) -> list[Listing]:
    """Only those with something in them."""
    view, draft, names = viewpoint.view, draft_of(viewpoint), viewpoint.names
    start, army = origin or home_of(view), drafted_units(view, draft)
    friends = {*view.partners, *(view.me.peace if view.me else range(view.seats))}
    others = {id_: unit for id_, unit in view.units.items() if id_ not in army}
    enemies = {id_: unit for id_, unit in others.items() if unit.owner not in friends}
    harmless = {id_: unit for id_, unit in others.items() if unit.owner in friends}
    danger = set(dangerous_cells(view, view.me)) if view.me else set()

    def nearest(found: Iterable[Landmark]) -> list[Landmark]:
        return sorted(found, key=lambda landmark: math.dist(start, landmark.point))

    everything = (
        Listing("marked", gettext("Mission places"), list(_marked(viewpoint))),
        Listing("enemies", gettext("Enemies in sight"), nearest(_seen(enemies, names)), "bad"),
        Listing("own", gettext("Your units"), nearest(_own(view, army, danger))),
        Listing("others", gettext("Other units in sight"), nearest(_seen(harmless, names))),
        Listing("contacts", gettext("Units seen earlier"), list(_contacts(view, names))),
        Listing("bases", gettext("Bases and depots"), list(_sources(viewpoint, army.values()))),
        Listing("fields", gettext("Betirium fields"), list(_fields(view, danger)), "betirium"),
        Listing("zones", gettext("Your zones"), list(_zones(view, draft))),
        Listing("unexplored", gettext("Unexplored ground"), nearest(_unexplored(view, start))),
        Listing("mountains", gettext("Mountains"), nearest(_ranges(view, start))),
    )
    return [
        Listing(each.key, each.title, each.landmarks[:_MOST_LISTED], each.tone)
        for each in everything
        if each.landmarks
    ]


def _groups(units: Mapping[str, SeenUnit] | Mapping[str, Contact]) -> list[list[str]]:
    """The ids of one owner's units that stand near the first of them."""
    groups: list[list[str]] = []
    for id_, unit in units.items():
        for group in groups:
            first = units[group[0]]
            if (
                first.owner == unit.owner
                and math.dist(first.position, unit.position) <= _TOGETHER_KM
            ):
                group.append(id_)
                break
        else:
            groups.append([id_])
    return groups


def _own(view: View, army: Mapping[str, DraftedUnit], danger: set[int]) -> Iterator[Landmark]:
    for ids in _groups({id_: own.unit for id_, own in army.items()}):
        group = [army[id_] for id_ in ids]
        kinds = tally_of(own.unit.kind for own in group)
        name = kinds if len(group) > _MOST_NAMED else ", ".join(own.name for own in group)
        exposed = any(index_at(own.unit.position, len(view.map)) in danger for own in group)
        notes = [gettext("under enemy guns")] if exposed else []
        yield Landmark(name, middle([own.unit.position for own in group]), notes, ids)


def _seen(units: Mapping[str, SeenUnit], names: Sequence[str]) -> Iterator[Landmark]:
    for ids in _groups(units):
        group = [units[id_] for id_ in ids]
        name = f"{names[group[0].owner]}: {tally_of(unit.kind for unit in group)}"
        yield Landmark(name, middle([unit.position for unit in group]), units=ids)


def _contacts(view: View, names: Sequence[str]) -> Iterator[Landmark]:
    newest = dict(sorted(view.contacts.items(), key=lambda entry: -entry[1].seen_at))
    for ids in _groups(newest):
        last = newest[ids[0]]
        name = f"{names[last.owner]}: {tally_of(newest[id_].kind for id_ in ids)}"
        yield Landmark(name, last.position, [seen_in_words(last.seen_at)])


def seen_in_words(clock: int) -> str:
    return gettext("seen in turn %(turn)s") % {"turn": turn_of(clock)}


def _marked(viewpoint: KisarraViewpoint) -> Iterator[Landmark]:
    for place in viewpoint.places:
        radius = gettext("radius %(km)s km") % {"km": number(place.radius)}
        for point in place.points if place.label else ():
            yield Landmark(place.label, point, [radius], width_km=max(2 * place.radius, CELL_KM))


def _sources(viewpoint: KisarraViewpoint, army: Iterable[DraftedUnit]) -> Iterator[Landmark]:
    view, names = viewpoint.view, viewpoint.names
    if view.me:
        yield Landmark(gettext("Your base"), centre(view.me.base))
    for own in army:
        if own.unit.kind == "depot":
            store = gettext("supplies: %(supplies)s") % {"supplies": number(own.unit.supplies)}
            yield Landmark(own.name, own.unit.position, [store])
        elif isinstance(own.order, Deploy):
            name = gettext("Where %(unit)s will deploy") % {"unit": own.name}
            yield Landmark(name, own.order.point)
    for unit in view.units.values():
        if unit.kind == "depot" and unit.owner in view.partners:
            yield Landmark(f"{names[unit.owner]}: {name_of(unit.kind)}", unit.position)
    for seat, base in view.bases.items():
        if seat != view.seat:
            yield Landmark(gettext("%(player)s's base") % {"player": names[seat]}, centre(base))


def _fields(view: View, danger: set[int]) -> Iterator[Landmark]:
    """Each is the richest cell that is left, with those around it. The richest come first."""
    left: dict[Cell, float] = {}
    for key, deposit in view.betirium.items():
        x, y = map(int, key.split(","))
        left[x, y] = deposit.amount
    in_sight, steps = set(view.in_sight), range(-_FIELD_REACH_CELLS, _FIELD_REACH_CELLS + 1)
    for (x, y), richest in sorted(left.items(), key=lambda entry: -entry[1]):
        if richest < WORTH_A_ZONE_KG or (x, y) not in left:
            continue
        cells = [(x + dx, y + dy) for dx, dy in product(steps, steps)]
        figures = {
            "kg": number(sum(left.pop(cell, 0) for cell in cells), grouped=True),
            "most": number(richest),
        }
        index = index_at(centre((x, y)), len(view.map))
        notes = [gettext("%(most)s kg in its best square") % figures]
        if view.me and index not in in_sight:
            notes.append(seen_in_words(view.last_seen[index]))
        if index in danger:
            notes.append(gettext("under enemy guns"))
        is_rich = any(cell in view.rich_fields for cell in cells)
        words = gettext("Rich Field of %(kg)s kg") if is_rich else gettext("Field of %(kg)s kg")
        yield Landmark(words % figures, centre((x, y)), notes)


def _span(cells: Sequence[Cell]) -> list[str]:
    if len(cells) == 1:
        return []
    xs, ys = zip(*cells, strict=True)
    corners = {"first": square_name((min(xs), min(ys))), "last": square_name((max(xs), max(ys)))}
    # Translators: Two grid squares, at opposite corners of a rectangle.
    return [gettext("within %(first)s to %(last)s") % corners]


def _zones(view: View, draft: Orders) -> Iterator[Landmark]:
    size = len(view.map)
    for name, corners in drafted_zones(view, draft).items():
        zone = Zone(corners, size)
        cells = [cell_at(index, size) for index in zone.cells.tolist()]
        yield Landmark(name, zone.centre, _span(cells))


def _cells_of(view: View, letter: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(view.map) for x, it in enumerate(row) if it == letter]


def _nearest_of(cells: Iterable[Cell], origin: Point) -> Point:
    return min(map(centre, cells), key=lambda point: math.dist(origin, point))


def _unexplored(view: View, origin: Point) -> Iterator[Landmark]:
    """The nearest unseen cell toward each point of the compass."""
    by_direction: dict[int, list[Cell]] = {}
    for cell in _cells_of(view, UNSEEN):
        by_direction.setdefault(round(bearing(origin, centre(cell)) / 45) % 8, []).append(cell)
    for cells in by_direction.values():
        name = ngettext("%(count)d unseen square", "%(count)d unseen squares", len(cells))
        yield Landmark(name % {"count": len(cells)}, _nearest_of(cells, origin))


def _ranges(view: View, origin: Point) -> Iterator[Landmark]:
    """Mountains that touch, each range at its nearest cell."""
    left = dict.fromkeys(_cells_of(view, MOUNTAIN), True)
    while left:
        cells = [left.popitem()[0]]
        for x, y in cells:  # The list grows as the range is found.
            around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
            cells += [cell for cell in around if left.pop(cell, False)]
        name = ngettext("%(count)d mountain", "%(count)d mountains", len(cells))
        yield Landmark(name % {"count": len(cells)}, _nearest_of(cells, origin), _span(cells))
