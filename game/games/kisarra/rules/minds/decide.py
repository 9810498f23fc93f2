"""Every unit's mind: a list of urges by priority, of which the first with an intent wins."""

from collections.abc import Callable, Mapping

from game.games.kisarra.rules.designs import KINDS, TYPE_OF, Kind
from game.games.kisarra.rules.minds import artillery, buggy, cannon, harvester, scout, tank, trucks
from game.games.kisarra.rules.minds.exploring import explore, give_up_when_chased
from game.games.kisarra.rules.minds.intents import Intent
from game.games.kisarra.rules.minds.refills import fill_up, refill_or_strand
from game.games.kisarra.rules.minds.retreating import drive_to_workshop, wait_for_repair
from game.games.kisarra.rules.minds.revisiting import go_and_look
from game.games.kisarra.rules.minds.side import Side
from game.games.kisarra.rules.minds.supply_runs import refill_in_time
from game.games.kisarra.rules.minds.travel import follow_route, idle
from game.games.kisarra.rules.orders import (
    AutoHarvest,
    Deploy,
    Explore,
    Feed,
    Guard,
    Harvest,
    Move,
    Order,
    Overwatch,
    Patrol,
    Shuttle,
    Standby,
    Station,
    Suppress,
)
from game.games.kisarra.rules.state import Unit

Urge = Callable[[Unit, Side], Intent | None]
Mind = tuple[Urge, ...]

_EXPLORING: Mind = (refill_or_strand, refill_in_time, explore)
_EXPLORING_WITH_TOP_UPS: Mind = (refill_or_strand, fill_up, refill_in_time, explore)
_PLAIN: Mapping[type[Order], Mind] = {
    Explore: _EXPLORING,
    Move: (refill_or_strand, follow_route),
    Standby: (refill_or_strand, idle),
}
_HARVESTING: Mind = (
    harvester.unload,
    refill_or_strand,
    harvester.refill_if_told,
    harvester.deliver_when_full,
    harvester.dig,
    go_and_look,
    harvester.wait_at_base,
)
_SHELLING: Mind = (
    refill_or_strand,
    refill_in_time,
    cannon.take_position,
    artillery.load,
    artillery.bombard,
)
_MINDS_OF_TYPE: Mapping[Kind, Mapping[type[Order], Mind]] = {
    "harvester": {
        AutoHarvest: _HARVESTING,
        Harvest: _HARVESTING,
        Explore: (harvester.unload, *_EXPLORING),
        Move: _PLAIN[Move],
        Standby: (harvester.unload, refill_or_strand, idle),
    },
    "scout_bike": {
        Explore: (
            refill_or_strand,
            fill_up,
            give_up_when_chased,
            scout.escape,
            scout.skirt_enemies,
            refill_in_time,
            explore,
        ),
        Move: (refill_or_strand, fill_up, scout.escape, scout.skirt_depots, follow_route),
        Station: (refill_or_strand, fill_up, scout.escape, scout.skirt_depots, scout.keep_station),
        Standby: (refill_or_strand, fill_up, scout.escape, idle),
    },
    "patrol_buggy": {
        Patrol: (
            refill_or_strand,
            fill_up,
            refill_in_time,
            buggy.attack_on_patrol,
            buggy.drive_to_zone,
            buggy.search,
        ),
        Overwatch: (refill_or_strand, fill_up, refill_in_time, buggy.watch_zone),
        Move: (refill_or_strand, fill_up, follow_route),
        Explore: _EXPLORING_WITH_TOP_UPS,
        Standby: (refill_or_strand, fill_up, idle),
    },
    "tank": {
        Overwatch: (
            tank.strand_when_empty,
            refill_in_time,
            tank.attack_in_zone,
            tank.go_to_watch_point,
            tank.hold_ground,
        ),
        Move: (refill_or_strand, fill_up, follow_route),
        Explore: _EXPLORING_WITH_TOP_UPS,
        Standby: (tank.strand_when_empty, tank.hold_ground),
    },
    "cannon": {
        Guard: (refill_or_strand, cannon.take_position, cannon.guard),
        Explore: _EXPLORING,
        Move: _PLAIN[Move],
        Standby: (refill_or_strand, cannon.guard),
    },
    "artillery": {**_PLAIN, Guard: _SHELLING, Suppress: _SHELLING},
    "supply_truck": {**_PLAIN, Feed: (refill_or_strand, trucks.feed)},
    "freight_truck": {**_PLAIN, Shuttle: (trucks.shuttle,)},
    "depot_carrier": {**_PLAIN, Deploy: (trucks.deploy,)},
    "depot": {Standby: (trucks.serve,)},
}
MINDS = {kind: _MINDS_OF_TYPE[TYPE_OF[kind]] for kind in KINDS}

_RETREAT: Mind = (refill_or_strand, drive_to_workshop, wait_for_repair)
_RETREATS_OF_TYPE: Mapping[Kind, Mind] = {
    "harvester": (harvester.unload, *_RETREAT),
    "scout_bike": (
        refill_or_strand,
        scout.escape,
        scout.skirt_enemies,
        drive_to_workshop,
        wait_for_repair,
    ),
    "tank": (refill_or_strand, drive_to_workshop, tank.shoot_from_here, wait_for_repair),
    "cannon": (refill_or_strand, drive_to_workshop, cannon.shoot_the_weakest, wait_for_repair),
}
RETREATS = {kind: _RETREATS_OF_TYPE.get(TYPE_OF[kind], _RETREAT) for kind in KINDS}
"""In place of its order's mind, while a unit is away for repair."""
