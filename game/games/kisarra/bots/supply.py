"""How a bot keeps its front supplied."""

import math

from game.games.kisarra.bots.picture import Picture, speed
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Posture
from game.games.kisarra.rules.designs import TYPE_OF
from game.games.kisarra.rules.measures import Point
from game.games.kisarra.rules.orders import Deploy, Feed, Shuttle, UnitOrders

_TRUCK_KM_BEHIND, _ESCORT_KM = 32.0, 45.0
_DEPOT_KM_BEHIND = 70.0
_NEAREST_DEPOT_KM = 90.0
_CANNON_SUPPLIES = 22.0
_REPAIR_KM = 30.0


def run_supplies(picture: Picture, plan: Plan, front: Posture) -> None:
    _send_trucks(picture, plan, front)
    depots = list(picture.own("depot").values())
    km = picture.km_between(front.front, picture.home) - _DEPOT_KM_BEHIND
    site = picture.along_road(picture.home, front.front, km)
    for id_, carrier in picture.own("depot_carrier").items():
        settled = isinstance(carrier.order, Deploy)
        if not settled and km >= _NEAREST_DEPOT_KM and not picture.guns_near(site, 80):
            plan.order(id_, Deploy(site))
    if depots:
        foremost = min(depots, key=lambda depot: math.dist(depot.position, front.front))
        for id_ in picture.own("freight_truck"):
            plan.order(id_, Shuttle(picture.home, foremost.position))


def husband_supplies(picture: Picture, plan: Plan) -> None:
    """Repair drains a tank in hours, and trucks would feed every Cannon enough to drive home."""
    for id_, unit in picture.units.items():
        needy = TYPE_OF[unit.kind] != "cannon" or unit.supplies < _CANNON_SUPPLIES
        near_base = picture.km_home(unit.position) < _REPAIR_KM
        # Only a unit that repairs itself retreats.
        retreats = bool(unit.retreat_below or plan.units.get(id_, UnitOrders()).retreat_below)
        plan.switch(id_, receive_supply=needy, repairs_itself=near_base or retreats)


def _send_trucks(picture: Picture, plan: Plan, front: Posture) -> None:
    stranded = [
        unit.position
        for unit in picture.units.values()
        if unit.supplies <= 0
        and unit.stats.cost >= 50
        and picture.km_to_a_source(unit.position) > 0
        and math.dist(unit.position, front.front) > 60
        and not picture.guns_near(unit.position, 70)
    ]
    guns = picture.own("artillery").values()
    for n, (id_, truck) in enumerate(picture.own("supply_truck").items()):
        point = front.place(picture, -_TRUCK_KM_BEHIND, 15 * (n % 3 - 1))
        if n == 0 and guns:
            # Artillery turns back for supplies sooner than the rest, so this truck keeps by it.
            km = max(picture.km_home(gun.position) for gun in guns) + _ESCORT_KM
            point = picture.along_road(picture.home, point, max(km, _NEAREST_DEPOT_KM + _ESCORT_KM))
        if n == 1 and stranded:
            point = min(stranded, key=lambda place: math.dist(place, truck.position))
        farthest_km = speed(truck) * truck.stats.supply_tank / 3
        point = picture.along_road(picture.home, point, farthest_km)
        if not isinstance(truck.order, Feed) or math.dist(truck.order.point, point) > 12:
            plan.order(id_, Feed(point, _source_for(picture, point)))


def _source_for(picture: Picture, point: Point) -> str:
    depots = {id_: depot for id_, depot in picture.own("depot").items() if depot.supplies > 150}
    sources = {"base": picture.home} | {id_: depot.position for id_, depot in depots.items()}
    return min(sources, key=lambda id_: picture.km_between(point, sources[id_]))
