"""Worlds and orders drawn at random."""

from game.games.kisarra.rules.designs import KINDS, TYPE_OF, Stats
from tests.games.kisarra.rules.sandbox import BASE_CELLS, SIDE, order, position, route, unit

CELLS = [(x, y) for x in range(SIDE) for y in range(SIDE) if (x, y) not in BASE_CELLS]
ZONES = ("north", "south")
EXTREMES = (0, 0, 1e-9, 0.05, 1, 5, 1e3, 1e9)


def any_point(rng):
    """Often on a cell's edge or corner, or on the edge of the map."""
    return [rng.choice((rng.uniform(0, 400), 20 * rng.randint(0, SIDE))) for _ in "xy"]


def any_order(rng, kind, depots=()):
    point, zone = any_point(rng), rng.choice(ZONES)
    guard = {"point": rng.choice((None, point)), "friendly_fire": rng.random() < 0.5}
    caution = rng.choice(("fearless", "normal", "paranoid"))
    targets = rng.choice(("any", "any", "artillery", "combat", "harvesters", "logistics"))
    watch = order("overwatch", point=point, zone=zone)
    special = {
        "harvester": [
            order("auto_harvest", refill=rng.random() < 0.7, caution=caution),
            order("harvest", zone=zone),
        ],
        "scout_bike": [order("station", point=point)],
        "patrol_buggy": [order("patrol", zone=zone, targets=targets), watch],
        "tank": [watch],
        "cannon": [order("guard", **guard)],
        "artillery": [
            order("guard", **guard),
            order("suppress", direction=point[0] - 200, **guard),
        ],
        "supply_truck": [order("feed", point=point, source=rng.choice(("base", *depots)))],
        "depot_carrier": [order("deploy", point=point)],
        "freight_truck": [order("shuttle", load_at=any_point(rng), unload_at=point)],
    }
    if kind == "depot":
        return order("standby")
    moving = route(*(any_point(rng) for _ in range(rng.randint(1, 9))))
    return rng.choice([*special[TYPE_OF[kind]] * 4, moving, moving, order("standby")])


def any_zones(rng):
    return {name: [any_point(rng) for _ in range(rng.randint(3, 6))] for name in ZONES}


def any_orders(rng, game, seat):
    own = {id_: u for id_, u in game.units.items() if u.owner == seat}
    depots = [id_ for id_, u in own.items() if u.kind == "depot"]
    return {
        "zones": any_zones(rng) if rng.random() < 0.3 else {},
        "units": {
            id_: {"order": any_order(rng, u.kind, depots), "repairs_itself": rng.random() < 0.8}
            for id_, u in own.items()
            if not game.reports or rng.random() < 0.3
        },
    }


def any_world(rng, extreme=False, armed=True):
    mountains = set(rng.sample(CELLS, rng.choice((20, 80, 130))))
    sand = [cell for cell in CELLS if cell not in mountains]
    units = {}
    for n, kind in enumerate(KINDS * 2):
        x, y = rng.choice(sand)
        at = [20 * c + rng.choice((0, 10, rng.uniform(0, 19.9))) for c in (x, y)]
        stats = {} if armed else {"damage": 0}
        if extreme:
            names = rng.sample(Stats.__struct_fields__, rng.randint(1, 8))
            stats = {name: rng.choice(EXTREMES) for name in names}
            stats["max_health"] = stats.get("max_health") or 50
        drawn = units[f"u{n}"] = unit(kind, at, rng.randrange(3), **stats)
        drawn["health"] = drawn["stats"]["max_health"] * rng.choice((1, 1, 0.3))
        drawn["supplies"] = drawn["stats"]["supply_tank"] * rng.choice((1, 1, 0.6, 0.1, 0))
    ore = {cell: rng.choice((0.5, 30, 300)) for cell in rng.sample(sand, 60)}
    start = position(units, seats=3, mountains=mountains, ore=ore)
    for player in start["players"]:
        player |= {"zones": any_zones(rng), "stock": rng.choice((0, 500))}
        player["explored"] = rng.random() < 0.5
    return start, mountains
