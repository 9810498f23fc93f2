"""Checks orders against a view, so that a refusal tells its sender nothing new."""

import unicodedata
from collections.abc import Collection, Iterable

from game.engine.errors import IllegalOrdersError, InputError, MalformedOrdersError
from game.engine.parsing import parse
from game.engine.sentences import Sentence, sentence
from game.games.kisarra.rules.designs import TYPE_OF, Kind
from game.games.kisarra.rules.measures import CELL_KM, Point, on_map
from game.games.kisarra.rules.orders import (
    MAX_ZONE_NAME,
    MAX_ZONES,
    ORDERS_OF_TYPE,
    Feed,
    Order,
    Orders,
    UnitOrders,
    ZoneOrder,
    stops_of,
)
from game.games.kisarra.rules.projects import NAMES, NEEDS, NEEDS_ONLY_ONE, is_unlocked, unfound
from game.games.kisarra.rules.rezoning import renamed_zones
from game.games.kisarra.rules.view import Me, View


def default_orders(view: View) -> Orders:
    return Orders()


def parse_orders(view: View, raw: object) -> Orders:
    orders = parse(raw, Orders, MalformedOrdersError)
    if view.me is None:
        raise IllegalOrdersError("", sentence("a spectator gives no orders"))
    if view.over:
        raise IllegalOrdersError("", sentence("the game is over"))
    if view.me.surrendered:
        raise IllegalOrdersError("", sentence("you have surrendered, so you give no more orders"))
    zones = _check_zones(view, view.me, orders)
    _check_units(view, orders, zones)
    _check_deleted_zones(view, orders)
    _check_build(view.me, orders)
    _check_research(view, view.me, orders)
    _check_diplomacy(view, orders)
    return orders


def check_points(points: Iterable[Point], size: int, refusal: type[InputError], place: str) -> None:
    for x, y in points:
        if not on_map((x, y), size):
            cause = sentence(
                "[%(x)g, %(y)g] is off the map, which is %(km)g km wide",
                x=x,
                y=y,
                km=size * CELL_KM,
            )
            raise refusal(place, cause)


def shows_nothing(name: str) -> bool:
    return all(letter.isspace() or unicodedata.category(letter) == "Cf" for letter in name)


def check_zone_name(name: str, refusal: type[InputError], place: str) -> None:
    if shows_nothing(name) or len(name) > MAX_ZONE_NAME:
        raise refusal(
            place, sentence("a zone's name has 1 to %(most)d characters", most=MAX_ZONE_NAME)
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise refusal(place, sentence("a zone's name cannot hold control characters"))


def check_order(
    order: Order,
    kind: Kind,
    zones: Collection[str],
    depots: Collection[str],
    size: int,
    refusal: type[InputError],
    place: str,
) -> None:
    if type(order) not in ORDERS_OF_TYPE[TYPE_OF[kind]]:
        raise refusal(place, f"the {NAMES[kind]} does not take the order {order.kind}")
    check_points(stops_of(order), size, refusal, place)
    if isinstance(order, ZoneOrder) and order.zone not in zones:
        raise refusal(place, _no_zone(order.zone))
    if isinstance(order, Feed) and order.source != "base" and order.source not in depots:
        raise refusal(
            place, sentence("the source must be your base or one of your deployed depots")
        )


def check_buildable(
    kind: Kind, designs: Collection[Kind], refusal: type[InputError], place: str
) -> None:
    _check_not_a_depot(kind, refusal, place)
    if kind not in designs:
        raise refusal(
            place,
            sentence("you have not completed the %(unit)s design", unit=sentence(NAMES[kind])),
        )


def _check_not_a_depot(kind: Kind, refusal: type[InputError], place: str) -> None:
    if kind == "depot":
        raise refusal(place, sentence("a depot is made by deploying a Depot Carrier"))


def _no_zone(name: str) -> Sentence:
    return sentence("you have no zone named %(name)r", name=name[:MAX_ZONE_NAME])


def _completed(project: str) -> Sentence:
    return sentence("%(project)s is already completed", project=sentence(NAMES[project]))


def _check_zones(view: View, me: Me, orders: Orders) -> set[str]:
    """Gives the names of the zones that exist once the orders' own changes are made."""
    for old, new in orders.rename_zones.items():
        if old not in me.zones:
            raise IllegalOrdersError("rename_zones", _no_zone(old))
        check_zone_name(new, IllegalOrdersError, "rename_zones")
    names = set(renamed_zones(me.zones, orders))
    if len(names) < len(me.zones):
        raise IllegalOrdersError("rename_zones", "two zones would have the same name")
    for name, corners in orders.zones.items():
        if name not in names:
            check_zone_name(name, IllegalOrdersError, "zones")
        if corners is not None:
            check_points(corners, len(view.map), IllegalOrdersError, f"zones.{name}")
            names.add(name)
        elif name in names:
            names.remove(name)
        else:
            raise IllegalOrdersError("zones", _no_zone(name))
    if len(names) > MAX_ZONES:
        raise IllegalOrdersError(
            "zones", sentence("a player can keep %(most)d zones", most=MAX_ZONES)
        )
    return names


def _check_units(view: View, orders: Orders, zones: set[str]) -> None:
    own = view.own_units
    depots = {id_ for id_, unit in own.items() if unit.kind == "depot"}
    for id_, sent in orders.units.items():
        if id_ not in own:
            raise IllegalOrdersError("units", f"you have no unit {id_[:40]!r}")
        if sent.order is not None:
            kind, size = own[id_].kind, len(view.map)
            check_order(sent.order, kind, zones, depots, size, IllegalOrdersError, f"units.{id_}")
    for kind, order in orders.first_orders.items():
        if order is not None:
            place = f"first_orders.{kind}"
            _check_not_a_depot(kind, IllegalOrdersError, place)
            check_order(order, kind, zones, depots, len(view.map), IllegalOrdersError, place)


def _check_deleted_zones(view: View, orders: Orders) -> None:
    for name, deleted in orders.deleted_zones.items():
        check_zone_name(name, IllegalOrdersError, "deleted_zones")
        check_points(deleted.corners, len(view.map), IllegalOrdersError, "deleted_zones")
        units = {id_: UnitOrders(order) for id_, order in deleted.orders.items()}
        if units:
            _check_units(view, Orders(units=units), {name})


def _check_build(me: Me, orders: Orders) -> None:
    for kind, count in orders.build.items():
        if count:
            check_buildable(kind, me.designs, IllegalOrdersError, "build")
    for kind in orders.build_queue or ():
        check_buildable(kind, me.designs, IllegalOrdersError, "build_queue")


def _check_research(view: View, me: Me, orders: Orders) -> None:
    for queued in orders.research_queue or ():
        if queued in me.completed:
            raise IllegalOrdersError("research_queue", _completed(queued))
    project = orders.research
    if project is None:
        return
    if project == "brainstorm":
        if not unfound(me.found, me.completed):
            raise IllegalOrdersError("research", sentence("every project has been found"))
    elif project in me.completed:
        raise IllegalOrdersError("research", _completed(project))
    elif project not in me.found:
        raise IllegalOrdersError("research", f"no brainstorm has found {NAMES[project]} yet")
    elif not is_unlocked(project, me.completed, view.settings.tree):
        missing = [NAMES[need] for need in NEEDS[project] if need not in me.completed]
        needs = (" or " if project in NEEDS_ONLY_ONE else " and ").join(missing)
        raise IllegalOrdersError("research", f"{NAMES[project]} needs {needs} first")


def _check_diplomacy(view: View, orders: Orders) -> None:
    if orders.diplomacy and not view.settings.diplomacy:
        raise IllegalOrdersError("diplomacy", sentence("diplomacy is off in this game"))
    for seat in orders.diplomacy:
        if seat == view.seat or not 0 <= seat < view.seats:
            raise IllegalOrdersError("diplomacy", f"seat {seat} is not another player")
        if seat in view.partners and orders.diplomacy[seat] == "war":
            raise IllegalOrdersError("diplomacy", f"seat {seat} is your partner for good")
