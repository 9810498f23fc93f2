"""Sets up small games of Kisarra and follows them tick by tick.

The map is 400 km of open sand unless a test adds to it. Units get the round figures below, so
that tuning the real designs changes no test: at 20 km/h a unit drives 1 km a tick.
"""

import math
from functools import partial
from itertools import pairwise
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from msgspec import json, to_builtins

from game.games.kisarra.rules.designs import TYPE_OF, Stats
from game.games.kisarra.ruleset import RULESET

SIDE = 20
TURN = 200
BASE_CELLS = ((2, 2), (17, 17), (2, 17))
BASE, RIVAL_BASE = (50, 50), (350, 350)
STANDBY = {"kind": "standby"}

_FIGURES = {
    "harvester": {"speed": 40, "supply_tank": 40, "cargo_tank": 30},
    "scout_bike": {"speed": 60},
    "patrol_buggy": {"speed": 40, "min_range": 0, "max_range": 5, "damage": 2},
    "tank": {"min_range": 2, "max_range": 20, "damage": 40}
    | {"body_turn_rate": 180, "turret_turn_rate": 360},
    "cannon": {"min_range": 5, "max_range": 50, "damage": 40},
    "artillery": {"min_range": 40, "max_range": 100, "damage": 80, "shell_speed": 200}
    | {"blast_radius": 20, "spread_near": 15, "spread_far": 30},
    "supply_truck": {"supply_tank": 150, "feed_rate": 3},
    "depot_carrier": {"max_health": 40, "supply_tank": 80},
    "depot": {"cost": 40, "max_health": 180, "speed": 0, "supply_tank": 330},
    "freight_truck": {"supply_tank": 400},
}


def unit(kind, at, owner=0, **details):
    """A detail is either one of the unit's stats or a key of its entry in a position."""
    stats = {"cost": 100, "max_health": 100, "speed": 20, "supply_tank": 60}
    stats |= _FIGURES[TYPE_OF[kind]]
    stats |= {name: details.pop(name) for name in Stats.__struct_fields__ if name in details}
    return {"kind": kind, "owner": owner, "position": list(at), "stats": stats, **details}


harvester = partial(unit, "harvester")
scout = partial(unit, "scout_bike")
buggy = partial(unit, "patrol_buggy")
tank = partial(unit, "tank")
cannon = partial(unit, "cannon")
artillery = partial(unit, "artillery")
supply_truck = partial(unit, "supply_truck")
carrier = partial(unit, "depot_carrier")
depot = partial(unit, "depot")
freighter = partial(unit, "freight_truck")

TOUGH = 100_000


def prey(at, kind="freight_truck", **details):
    """A unit of seat 1 that is very hard to kill, and neither shoots, repairs nor leaves."""
    harmless = {"min_range": 0, "max_range": 0, "damage": 0, "repairs_itself": False}
    return unit(
        kind, at, **{"owner": 1, "max_health": TOUGH, "order": STANDBY} | harmless | details
    )


def radar(owner=0):
    """A unit in its own base that sees the whole map."""
    return freighter([BASE, RIVAL_BASE][owner], owner, sight=600)


def order(kind, **keys):
    return {"kind": kind, **keys}


def route(*points):
    return order("move", route=[list(point) for point in points])


def command(**orders):
    """Seat 0's orders for a turn, from unit ids and their new orders."""
    return {0: {"units": {id_: {"order": given} for id_, given in orders.items()}}}


def rectangle(west, north, east, south):
    return [[west, north], [east, north], [east, south], [west, south]]


def cell_under(point):
    return int(point[0] // 20), int(point[1] // 20)


def wall(x, rows):
    return [(x, y) for y in rows]


def ring_around(x, y):
    return [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def position(units=None, *, seats=2, mountains=(), ore=None, turn=1, me=None, rival=None):
    """`ore` maps a cell to its kg, or to its whole entry. `me` and `rival` are seats 0 and 1."""
    letters = dict.fromkeys(mountains, "m") | dict.fromkeys(BASE_CELLS[:seats], "b")
    players = [me or {}, rival or {}, {}]
    return {
        "map": ["".join(letters.get((x, y), "s") for x in range(SIDE)) for y in range(SIDE)],
        "betirium": {
            f"{x},{y}": kg if isinstance(kg, dict) else {"amount": kg}
            for (x, y), kg in (ore or {}).items()
        },
        "turn": turn,
        "players": [{"base": list(BASE_CELLS[n])} | players[n] for n in range(seats)],
        "units": units or {},
    }


AT_PEACE = {"me": {"peace": [1]}, "rival": {"peace": [0]}}


def setup(units=None, *, settings=None, seed=1, seats=2, **rest):
    settings = {"rich_fields": False} | (settings or {})
    return Game(seats, settings, position(units, seats=seats, **rest), seed)


def play(units=None, turns=1, **rest):
    return setup(units, **rest).wait(turns)


def as_json(thing):
    return json.decode(json.encode(to_builtins(thing)))


class Pose(NamedTuple):
    x: float
    y: float
    heading: float
    turret: float
    health: float

    @property
    def at(self):
        return self.x, self.y


def poses_by_tick(track):
    """A report keeps only the poses between which everything changes evenly."""
    poses = {track.poses[0][0]: Pose(*track.poses[0][1:])}
    for (first, *start), (last, *end) in pairwise(track.poses):
        for tick in range(first + 1, last + 1):
            share = (tick - first) / (last - first)
            poses[tick] = Pose(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
    return poses


class Game:
    """Ticks are counted from the first turn played, so the second turn's are 201 to 400."""

    def __init__(self, seats=2, settings=None, start=None, seed=1):
        self._rng = Random(seed)
        parsed = RULESET.parse_settings(as_json(settings or {}), seats)
        if start is None:
            self._take(RULESET.start(parsed, seats, self._rng))
        else:
            self._take(RULESET.from_position(parsed, seats, as_json(start), self._rng))
        self.reports, self._events = [], []

    def _take(self, state):
        self.state = state
        self.position = as_json(RULESET.to_position(state))
        self.players = [SimpleNamespace(**player) for player in self.position["players"]]
        self.me = self.players[0]
        self.units = {id_: SimpleNamespace(**u) for id_, u in self.position["units"].items()}

    def __getitem__(self, id_):
        return self.units[id_]

    def parse(self, orders, seat=0):
        return RULESET.parse_orders(RULESET.view(self.state, seat), as_json(orders))

    def turn(self, orders=None):
        """Plays a turn, given the orders by seat."""
        sent = {seat: {} for seat in self.awaited} | (orders or {})
        parsed = {seat: self.parse(raw, seat) for seat, raw in sent.items()}
        resolution = RULESET.resolve(self.state, parsed, Random(self._rng.getrandbits(64)))
        for event in as_json(resolution.events):
            event["tick"] += TURN * len(self.reports)
            self._events.append(SimpleNamespace(**event))
        self.reports.append(resolution.reports)
        self._take(resolution.state)
        return self

    def wait(self, turns=1):
        for _ in range(turns):
            self.turn()
        return self

    @property
    def awaited(self):
        return list(RULESET.waiting_on(self.state))

    @property
    def outcome(self):
        return RULESET.outcome(self.state)

    def view(self, seat=0):
        return as_json(RULESET.view(self.state, seat))

    def report(self, seat=0):
        return self.reports[-1][seat]

    def ore(self, cell):
        return self.position["betirium"].get("{},{}".format(*cell), {"amount": 0})["amount"]

    def events(self, kind, by=None):
        return [e for e in self._events if e.kind == kind and by in (None, e.unit)]

    def shots(self, by=None):
        return self.events("shot", by)

    def shot_ticks(self, by):
        return [shot.tick for shot in self.shots(by)]

    def targets(self, by):
        """The units shot at, with a run of shots at one of them given once."""
        targets = [shot.target for shot in self.shots(by)]
        return [new for old, new in pairwise([None, *targets]) if new != old]

    def landings(self, by=None):
        return [event.point for event in self.events("shell_landed", by)]

    def poses(self, id_):
        """By tick, from its owner's reports, to about 0.1 km."""
        poses = {}
        for turn, reports in enumerate(self.reports):
            for viewer, report in reports.items():
                for track in report.tracks:
                    if track.unit == id_ and track.owner == viewer:
                        poses |= {TURN * turn + t: p for t, p in poses_by_tick(track).items()}
        return poses

    def path(self, id_):
        return [pose.at for pose in self.poses(id_).values()]

    def cells_visited(self, id_):
        return {cell_under(point) for point in self.path(id_)}

    def km_driven(self, id_):
        return sum(math.dist(a, b) for a, b in pairwise(self.path(id_)))

    def nearest_km(self, id_, point):
        return min(math.dist(at, point) for at in self.path(id_))

    def reaches(self, id_, point, km=0.15):
        """The first tick that ends with the unit at the point, or None."""
        poses = self.poses(id_).items()
        return next((tick for tick, pose in poses if math.dist(pose.at, point) <= km), None)

    def sets_off(self, id_):
        """The first tick on which the unit moves, or None."""
        steps = pairwise(self.poses(id_).items())
        return next((tick for (_, a), (tick, b) in steps if a.at != b.at), None)
