"""For each game, the main figures of a scenario's position and the main events of a step."""

from collections import Counter


def _kisarra(position):
    for seat, player in enumerate(position["players"]):
        units = [unit for unit in position["units"].values() if unit["owner"] == seat]
        yield {key: player[key] for key in ("stock", "collected", "frags")} | {
            "health": sum(unit["health"] for unit in units),
            "supplies": sum(unit["supplies"] for unit in units),
            **Counter(sorted(unit["kind"] for unit in units)),
        }


def _starfall(position):
    for seat, player in enumerate(position["players"]):
        colonies = [colony for colony in position["colonies"].values() if colony["owner"] == seat]
        fleets = [fleet for fleet in position["fleets"].values() if fleet["owner"] == seat]
        yield {
            "colonies": len(colonies),
            "population": sum(colony["population"] for colony in colonies),
            "factories": sum(colony["factories"] for colony in colonies),
            "ships": sum(sum(fleet["ships"].values()) for fleet in fleets),
            "tech": sum(player["tech"].values()),
        }


def _hotciv(position):
    for seat, attacks in enumerate(position["attacks"]):
        cities = [city for city in position["cities"] if city["owner"] == seat]
        yield {
            "cities": len(cities),
            "treasury": sum(city["treasury"] for city in cities),
            "units": sum(unit["owner"] == seat for unit in position["units"]),
            "attacks": attacks,
        }


def _flanks(position):
    for seat, points in enumerate(position["points"]):
        regions = list(position["owners"].values()).count(seat)
        yield {"points": points, "regions": regions, "losses": position["losses"][seat]}


def _shapes(position):
    for seat, points in enumerate(position["points"]):
        yield {
            "points": points,
            "ground": "".join(position["ground"]).count(str(seat)),
            "pieces": sum(piece["owner"] == seat for piece in position["pieces"]),
        }


FIGURES = {
    "kisarra": _kisarra,
    "starfall": _starfall,
    "hotciv": _hotciv,
    "flanks": _flanks,
    "shapes": _shapes,
}

ONLY_COUNTED = {
    "kisarra": {"shot", "shell_landed"},
    "starfall": {"built", "arrived", "scouted"},
    "hotciv": {"moved", "governed", "turn_ended"},
    "flanks": {"marched"},
    "shapes": {"moved", "ended"},
}
"""Kinds of event that are too many to list, or only repeat an order. The digest covers them."""
