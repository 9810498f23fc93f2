"""The Patrol Buggy."""

import math
from collections.abc import Mapping
from itertools import islice

from game.games.kisarra.rules.arrays import Floats, Ints, centres, km_from
from game.games.kisarra.rules.condition import speed_of
from game.games.kisarra.rules.designs import ARMED
from game.games.kisarra.rules.measures import (
    CELL_KM,
    TICKS_PER_HOUR,
    Point,
    cell_at,
    centre,
    index_at,
)
from game.games.kisarra.rules.minds.intents import Drive, Face, Intent, Wait
from game.games.kisarra.rules.minds.seen import Seen
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.targeting import (
    RETHINK_TICKS,
    attack,
    can_close_on,
    chase,
    choose_target,
    in_range,
)
from game.games.kisarra.rules.minds.travel import drive_to
from game.games.kisarra.rules.orders import TARGET_KINDS, Overwatch, Patrol
from game.games.kisarra.rules.roads import length_km
from game.games.kisarra.rules.state import Unit

FIRE_CHANCE = 0.5
LONG_DRIVE_HOURS = 2.0
DEADLINE_FACTOR = 1.5

_SHORTLIST = 5
_MILITARY_TARGETS = {targets: kinds & ARMED for targets, kinds in TARGET_KINDS.items()}
_SURVEY_TICKS = 12
"""How often a Buggy that has found prey on its way looks for better."""
_STALE_TICKS = TICKS_PER_HOUR
"""A cell just lost from sight is not worth turning round for."""


def attack_on_patrol(unit: Unit, side: Side) -> Intent | None:
    order, memory = unit.order, unit.memory
    assert isinstance(order, Patrol)
    if memory.deadline is None:
        memory.deadline = _deadline(unit, side, order.zone)
    prey = side.sighted.enemies_in(order.zone, TARGET_KINDS[order.targets])
    if side.sighted.enemies and side.now < memory.deadline:
        prey = _on_the_way(unit, side, order, memory.deadline) or prey
    return _hunt(unit, side, prey)


def drive_to_zone(unit: Unit, side: Side) -> Intent | None:
    order, memory = unit.order, unit.memory
    assert isinstance(order, Patrol)
    if memory.arrived:
        return None
    if _km_to_zone(side, order.zone).item(index_at(unit.position, side.size)) > 0.0:
        memory.spot = memory.spot or _entrance(unit, side, order.zone)
        route = side.navigator.route(unit, memory.spot)
        if route.end != memory.spot:
            memory.spot = _entrance(unit, side, order.zone)
            route = side.navigator.route(unit, memory.spot)
        if route.waypoints:
            return Drive("going_to_zone", route)
    memory.arrived, memory.spot, memory.deadline = True, None, 0.0
    return None


def search(unit: Unit, side: Side) -> Intent:
    order, memory = unit.order, unit.memory
    assert isinstance(order, Patrol)
    if memory.spot is not None and not _is_searched(side, order.zone, memory.spot):
        drive = drive_to(unit, side, memory.spot, "searching")
        if drive and drive.route.end == memory.spot:
            return drive
    cells = _reachable(unit, side, side.zones[order.zone].cells)
    if not len(cells):
        return Wait("no_road_to_zone")
    seen = side.last_seen[cells]
    memory.spot = centre(cell_at(side.rng.choice(cells[seen == seen.min()].tolist()), side.size))
    return drive_to(unit, side, memory.spot, "searching") or Wait("searching")


def watch_zone(unit: Unit, side: Side) -> Intent:
    order = unit.order
    assert isinstance(order, Overwatch)
    return (
        _hunt(unit, side, side.sighted.enemies_in(order.zone))
        or drive_to(unit, side, order.point, "going_to_watch")
        or Face("watching", side.zones[order.zone].centre)
    )


def _hunt(unit: Unit, side: Side, prey: Mapping[str, Seen]) -> Intent | None:
    if not prey:
        unit.memory.target = None
        return None

    target = side.sighted.enemy(unit.memory.target)
    if target is None or target.id not in prey or side.now >= unit.memory.rethink_at:
        target = _choose_prey(unit, side, prey)
    if target is None:
        return None
    return attack(target) if in_range(unit, target) else chase(unit, side, target)


def _choose_prey(unit: Unit, side: Side, prey: Mapping[str, Seen]) -> Seen | None:
    speed = speed_of(unit) or 1.0
    damage_per_hour = (unit.stats.damage or 1.0) * FIRE_CHANCE * TICKS_PER_HOUR

    def hours_to_destroy(enemy: Seen) -> float:
        km = math.dist(unit.position, enemy.position) - unit.stats.max_range
        return (km / speed if km > 0.0 else 0.0) + enemy.health / damage_per_hour

    def allowed(enemy: Seen) -> bool:
        return enemy.id in prey and can_close_on(unit, side, enemy)

    return choose_target(unit, side, prey.values(), allowed, hours_to_destroy)


def _deadline(unit: Unit, side: Side, zone: str) -> float:
    """A short drive's deadline has always passed."""
    unit.memory.spot = _entrance(unit, side, zone)
    route = side.navigator.route(unit, unit.memory.spot)
    km = length_km(unit.position, route.waypoints) - CELL_KM / 2
    hours = km / speed_of(unit) if speed_of(unit) else math.inf
    is_long = LONG_DRIVE_HOURS < hours < math.inf
    return side.now + DEADLINE_FACTOR * hours * TICKS_PER_HOUR if is_long else 0.0


def _on_the_way(unit: Unit, side: Side, order: Patrol, deadline: float) -> dict[str, Seen]:
    """The nearest enemies that it can attack and still reach the zone in time."""
    memory = unit.memory
    kept = side.sighted.enemy(memory.target)
    if side.now < memory.rethink_at and (kept or memory.target is None):
        return {kept.id: kept} if kept else {}
    km_left = (deadline - side.now) / TICKS_PER_HOUR * speed_of(unit)
    onward = _km_to_zone(side, order.zone)
    if not 0.0 < onward.item(index_at(unit.position, side.size)) < km_left:
        memory.deadline = 0.0
        return {}
    if kept and side.now % _SURVEY_TICKS >= RETHINK_TICKS:
        return {kept.id: kept}
    kinds = TARGET_KINDS[order.targets]
    choices = (_MILITARY_TARGETS[order.targets], kinds)
    nearest = side.sighted.nearest_on_the_way(unit, onward, km_left, choices)
    if not (shortlist := list(islice(nearest, _SHORTLIST))):
        memory.rethink_at = side.now + RETHINK_TICKS
    elif kept and kept.kind in kinds:
        km = math.dist(unit.position, kept.position)
        if km + onward.item(index_at(kept.position, side.size)) < km_left:
            shortlist.append(kept)
    return {enemy.id: enemy for enemy in shortlist}


def _km_to_zone(side: Side, zone: str) -> Floats:
    return side.navigator.km_to_zone(zone, side.zones[zone].cells)


def _entrance(unit: Unit, side: Side, zone: str) -> Point:
    cells = side.zones[zone].cells
    if len(reachable := _reachable(unit, side, cells)):
        cells = reachable
    nearest = cells[km_from(unit.position, centres(side.size)[cells]).argmin()]
    return centre(cell_at(int(nearest), side.size))


def _reachable(unit: Unit, side: Side, cells: Ints) -> Ints:
    regions = side.navigator.roads.regions
    region = regions[index_at(unit.position, side.size)]
    reachable: Ints = cells[regions[cells] == region if region else regions[cells] > 0]
    return reachable


def _is_searched(side: Side, zone: str, spot: Point) -> bool:
    """The spot is in sight, and another cell that a road joins to it has gone stale."""
    cell = side.cell_under(spot)
    if side.seen_at[cell] < side.now or side.now <= side.searched_until.get((zone, spot), -1):
        return False
    cells, regions = side.zones[zone].cells, side.navigator.roads.regions
    seen = side.last_seen.take(cells)[regions.take(cells) == regions.item(cell)].tolist()
    side.searched_until[zone, spot] = min(seen, default=side.now) + _STALE_TICKS
    return side.now > side.searched_until[zone, spot]
