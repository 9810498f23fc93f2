"""For how long an urge is sure to give the same answer, so that it need not be asked.

This decides nothing: a turn with no lulls has the same result. An urge that is not listed here is
always asked. A lull ends early when the unit is roused, which it is when its health changes, it
gives or is given supplies, its route is cut, or its side's sources change.
"""

import math
from collections.abc import Callable, Mapping

from msgspec import Struct

from game.games.kisarra.rules.condition import SUPPLIES_PER_HOUR, wants_repair
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, TICKS_PER_TURN
from game.games.kisarra.rules.minds import cannon, exploring, harvester, scout, tank, trucks
from game.games.kisarra.rules.minds.decide import Mind, Urge
from game.games.kisarra.rules.minds.intents import Dig, Drive, GiveSupplies, Intent
from game.games.kisarra.rules.minds.refills import fill_up, full_enough, refill_or_strand
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.sources import FARTHEST_REACH_KM
from game.games.kisarra.rules.minds.supply_runs import (
    RECKONING_TICKS,
    refill_in_time,
    was_fed,
)
from game.games.kisarra.rules.minds.travel import follow_route, idle
from game.games.kisarra.rules.orders import AutoHarvest, Feed
from game.games.kisarra.rules.state import Unit

_LEAST_TICKS = 3
_UNSETTLED_TICKS = TICKS_PER_HOUR
"""A lull with no standing intent ends this soon, since the unit may have found one."""
_LONG = TICKS_PER_TURN
_ROUNDING = 1e-6


class Lull(Struct, gc=False):
    until: int
    """The last clock at which it holds."""
    earlier: Mind
    """The urges above the one that won which must still be asked. An intent from one ends it."""
    rest: Mind
    """Empty if the standing intent needs no check."""
    standing: Intent | None
    """If there is one, any other intent ends the lull."""


def lull_after(unit: Unit, side: Side, mind: Mind, winner: Urge, intent: Intent) -> Lull:
    rank, standing = mind.index(winner), None
    ticks, check = _LASTS[winner](unit, side, intent) if winner in _LASTS else _PASSING
    if ticks < _LEAST_TICKS:
        ticks, rest = _UNSETTLED_TICKS, mind[rank:]
    else:
        standing, rest = intent, (check, *mind[rank + 1 :]) if check else ()
    earlier = []
    for urge in mind[:rank]:
        quiet = _KEEPS_QUIET[urge](unit, side, standing) if urge in _KEEPS_QUIET else 0
        if quiet < _LEAST_TICKS:
            earlier.append(urge)
        elif quiet < ticks:
            ticks = quiet
    return Lull(side.now + ticks, tuple(earlier), rest, standing)


def _ticks_to_drive(unit: Unit, km: float) -> int:
    """Rounded down, so that after them the unit has surely come less far."""
    return int((km - _ROUNDING) / (unit.stats.speed / TICKS_PER_HOUR + _ROUNDING))


def _ticks_to_use(unit: Unit, down_to: float) -> int:
    return int((unit.supplies - down_to - _ROUNDING) / SUPPLIES_PER_HOUR * TICKS_PER_HOUR)


def _ticks_to_a_source(unit: Unit, side: Side) -> int:
    km = min([math.dist(unit.position, source.position) for source in side.sources])
    return _ticks_to_drive(unit, km - FARTHEST_REACH_KM)


# The ticks for which an urge that gave no intent goes on so, whatever the later urges do.


def _not_stranded(unit: Unit, side: Side, standing: Intent | None) -> int:
    ticks = _ticks_to_use(unit, 0.0)
    if not wants_repair(unit):
        return ticks
    above_half = _ticks_to_use(unit, unit.stats.supply_tank / 2)
    return min(ticks, max(above_half, _ticks_to_a_source(unit, side)))


def _no_refill(unit: Unit, side: Side, standing: Intent | None) -> int:
    return max(_ticks_to_use(unit, full_enough(unit)), _ticks_to_a_source(unit, side))


def _supplies_unchecked(unit: Unit, side: Side, standing: Intent | None) -> int:
    return unit.memory.check_supplies_at - side.now - 1


def _no_unloading(unit: Unit, side: Side, standing: Intent | None) -> int:
    if type(standing) is Drive and not unit.cargo:
        return _LONG
    return _ticks_to_drive(unit, math.dist(unit.position, side.base.position) - FARTHEST_REACH_KM)


def _while_driving(unit: Unit, side: Side, standing: Intent | None) -> int:
    return _LONG if type(standing) is Drive else 0


def _not_refilling(unit: Unit, side: Side, standing: Intent | None) -> int:
    return 0 if unit.memory.refilling else _while_driving(unit, side, standing)


def _not_fleeing(unit: Unit, side: Side, standing: Intent | None) -> int:
    return 0 if unit.memory.fleeing_from else _while_driving(unit, side, standing)


def _at_its_post(unit: Unit, side: Side, standing: Intent | None) -> int:
    return _LONG


_KEEPS_QUIET: Mapping[Urge, Callable[[Unit, Side, Intent | None], int]] = {
    refill_or_strand: _not_stranded,
    tank.strand_when_empty: _not_stranded,
    fill_up: _no_refill,
    refill_in_time: _supplies_unchecked,
    harvester.refill_if_told: _supplies_unchecked,
    harvester.unload: _no_unloading,
    harvester.deliver_when_full: _while_driving,
    exploring.give_up_when_chased: _not_fleeing,
    scout.skirt_enemies: _not_refilling,
    cannon.take_position: _at_its_post,
    tank.go_to_watch_point: _at_its_post,
}


# The ticks for which an urge's intent stands, and any quicker form of the urge to ask meanwhile.

_Term = tuple[int, Urge | None]
_PASSING: _Term = (0, None)


def _ticks_on_route(unit: Unit, intent: Intent) -> int:
    if type(intent) is not Drive:
        return 0
    route = intent.route
    km = math.dist(unit.position, route.end)
    if route.blocked_at is not None:
        km = min(km, math.dist(unit.position, route.blocked_at) - route.replan_km)
    return _ticks_to_drive(unit, km)


def _driving(unit: Unit, side: Side, intent: Intent) -> _Term:
    return _ticks_on_route(unit, intent), None


def _driving_past_sources(unit: Unit, side: Side, intent: Intent) -> _Term:
    return min(_ticks_on_route(unit, intent), _no_refill(unit, side, intent)), None


def _stranded(unit: Unit, side: Side, intent: Intent) -> _Term:
    in_reach = any(source.reaches(unit.position) for source in side.sources)
    return _PASSING if in_reach else (_LONG, None)


def _going_to_refill(urge: Urge) -> Callable[[Unit, Side, Intent], _Term]:
    def term(unit: Unit, side: Side, intent: Intent) -> _Term:
        """With depots, the nearest source may change on any tick."""
        if len(side.sources) > 1:
            return _PASSING

        def check(unit: Unit, side: Side) -> Intent | None:
            fed = side.now % RECKONING_TICKS == 0 and was_fed(unit, side, side.base)
            return urge(unit, side) if fed else intent

        in_this_hour = TICKS_PER_HOUR - 1 - side.now % TICKS_PER_HOUR
        ticks = min(_ticks_on_route(unit, intent), _ticks_to_a_source(unit, side), in_this_hour)
        return ticks, check

    return term


def _harvesting(unit: Unit, side: Side, intent: Intent) -> _Term:
    memory = unit.memory
    assert memory.spot is not None
    cell, digs = side.cell_under(memory.spot), type(intent) is Dig
    puts_off = not digs and type(unit.order) is AutoHarvest

    def check(unit: Unit, side: Side) -> Intent | None:
        if harvester.should_rethink(unit, side, cell):
            return harvester.dig(unit, side)
        if puts_off:
            memory.rethink_at += 1  # As `dig` does.
        return intent

    return _LONG if digs else _ticks_on_route(unit, intent), check


def _exploring(unit: Unit, side: Side, intent: Intent) -> _Term:
    if (cell := unit.memory.looking_at) is None or type(intent) is not Drive:
        return _PASSING

    def check(unit: Unit, side: Side) -> Intent | None:
        return exploring.explore(unit, side) if exploring.has_seen(unit, side, cell) else intent

    return _ticks_on_route(unit, intent) if intent.route.end == intent.route.goal else 0, check


def _feeding(unit: Unit, side: Side, intent: Intent) -> _Term:
    order = unit.order
    assert isinstance(order, Feed)
    if type(intent) is not GiveSupplies:
        unchecked = 0 if unit.memory.refilling else _supplies_unchecked(unit, side, intent)
        return min(_ticks_on_route(unit, intent), unchecked), None
    source = trucks.chosen_source(side, order)
    if source is None or source.position == order.point:
        return _PASSING
    start, goal = source.position, order.point
    if (way_back := side.navigator.known_trip(start, goal)) is None:
        return _PASSING

    def check(unit: Unit, side: Side) -> Intent | None:
        same = side.navigator.known_trip(start, goal) is way_back
        return intent if same else trucks.feed(unit, side)

    return _LONG, check


_LASTS: Mapping[Urge, Callable[[Unit, Side, Intent], _Term]] = {
    idle: lambda unit, side, intent: (_LONG, None),
    refill_or_strand: _stranded,
    tank.strand_when_empty: _stranded,
    follow_route: _driving,
    cannon.take_position: _driving,
    harvester.deliver_when_full: _driving,
    tank.go_to_watch_point: _driving_past_sources,
    refill_in_time: _going_to_refill(refill_in_time),
    harvester.refill_if_told: _going_to_refill(harvester.refill_if_told),
    harvester.dig: _harvesting,
    exploring.explore: _exploring,
    trucks.feed: _feeding,
}
