"""The positions of players' missions: a first one, their limits, and their problems in words."""

from typing import Annotated, Any

from django.utils.text import capfirst
from django.utils.translation import gettext
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boards.editing import Problem, Vocabulary
from game.boards.phrases import translated
from game.engine.errors import InputError, SetupError
from game.engine.missions.format import Mission
from game.engine.parsing import parse
from game.games.kisarra.board.mapfiles import as_file
from game.games.kisarra.board.names import name_of
from game.games.kisarra.rules.designs import Kind, catalogue
from game.games.kisarra.rules.mapfile import Layout, bases_of, read_terrain
from game.games.kisarra.rules.measures import BASE, Point, cell_at, cell_key, cell_of, centre
from game.games.kisarra.rules.settings import SEATS, Settings

MOST_UNITS = 400
STATS_WITHIN = 10
"""A figure is at most so many times the usual one, and as a rule at least that part of it."""
_MAY_BE_NIL = ("cost", "speed", "sight", "damage")
_STORES = ("cost", "max_health", "supply_tank", "cargo_tank")
_STORES_WITHIN = 1000
_LAST_TURN = 500
_FIRST_STOCK_KG = 30
_FIRST_GOAL_KG = 100


class _Unit(Struct):
    kind: Kind
    position: Point
    stats: dict[str, float] = {}


class _Player(Struct):
    designs: dict[Kind, dict[str, float]] = {}


class _Deposit(Struct):
    amount: float = 0
    regeneration: float = 0


class _Outline(Struct):
    """What is read here, before the rules check the whole."""

    map: list[str]
    turn: Annotated[int, Meta(ge=1)] = 1
    betirium: dict[str, _Deposit] = {}
    players: list[_Player] = []
    units: dict[str, _Unit] = {}


def mission_on(file: Any) -> dict[str, object]:
    size, richness = file["size"], Settings().richness
    bases = bases_of(file["terrain"])[: SEATS[-1]]
    if len(bases) < SEATS[0]:
        bases = [(size // 4, size // 4), (size - 1 - size // 4, size - 1 - size // 4)]
    letters = [list(row.replace(BASE, "s")) for row in file["terrain"]]
    for x, y in bases:
        letters[y][x] = BASE
    cells = zip(file["betirium_content"], file["betirium_regeneration_rate"], strict=True)
    position = {
        "map": ["".join(row) for row in letters],
        "betirium": {
            cell_key(cell_at(index, size)): {
                "amount": round(content * richness, 1),
                "regeneration": round(regrowth * richness, 1),
            }
            for index, (content, regrowth) in enumerate(cells)
            if (content or regrowth) and cell_at(index, size) not in bases
        },
        "players": [{"base": base, "stock": _FIRST_STOCK_KG} for base in bases],
        "units": {
            f"unit-{seat + 1}": {"kind": "harvester", "owner": seat, "position": centre(base)}
            for seat, base in enumerate(bases)
        },
    }
    return {
        "rivals": ["easy"] * (len(bases) - 1),
        "settings": {"rich_fields": False},
        "position": position,
        "turns": 10,
        "goals": [{"kind": "collect", "text": "", "figure": "collected", "count": _FIRST_GOAL_KG}],
    }


def map_of(mission: Mission) -> object:
    outline, richness = _outline(mission), Settings().richness
    rows = read_terrain(outline.map, None, "position.map")
    keys = (cell_key(cell_at(index, len(rows))) for index in range(len(rows) ** 2))
    deposits = [outline.betirium.get(key, _Deposit()) for key in keys]
    content = [min(deposit.amount / richness, 100) for deposit in deposits]
    regrowth = [min(deposit.regeneration / richness, 100) for deposit in deposits]
    return as_file(Layout(rows, content, regrowth))


def fit(mission: Mission) -> Mission:
    if mission.position is None:
        return mission
    outline = _outline(mission)
    if len(outline.units) > MOST_UNITS:
        cause = gettext("a mission starts with at most %(most)d units") % {"most": MOST_UNITS}
        raise SetupError("position.units", cause)
    for id_, unit in outline.units.items():
        _check_stats(unit.kind, unit.stats, f"position.units.{id_}.stats")
    for seat, player in enumerate(outline.players):
        for kind, stats in player.designs.items():
            _check_stats(kind, stats, f"position.players[{seat}].designs.{kind}")
    given = parse(mission.settings.get("turns", 0), int, SetupError, "settings.turns")
    turns = max(given, min(outline.turn + mission.turns - 1, _LAST_TURN))
    return replace(mission, settings={**mission.settings, "turns": turns})


def explain(mission: Mission, error: InputError) -> Problem:
    cause = f"{capfirst(translated(error.cause))}."
    try:
        outline = _outline(mission)
    except SetupError:
        return Problem(translated(error))
    for id_, unit in outline.units.items():
        if error.place.startswith(f"position.units.{id_}."):
            cell = cell_of(unit.position, len(outline.map))
            return Problem(f"{name_of(unit.kind)}: {translated(error.cause)}.", [cell])
    return Problem(
        cause if error.place in ("position.map", "position.units") else translated(error)
    )


def vocabulary() -> Vocabulary:
    return Vocabulary(
        tags={
            "unit": gettext("units"),
            "armed": gettext("armed units"),
            "harvester": gettext("Harvesters"),
            "scout_bike": gettext("Scout Bikes"),
            "patrol_buggy": gettext("Patrol Buggies"),
            "tank": gettext("Tanks"),
            "cannon": gettext("Cannons"),
            "artillery": gettext("Artillery"),
            "supply_truck": gettext("Supply Trucks"),
            "depot_carrier": gettext("Depot Carriers"),
            "depot": gettext("Depots"),
            "freight_truck": gettext("Freight Trucks"),
        },
        figures={
            "collected": gettext("Betirium collected"),
            "stock": gettext("Betirium in stock"),
            "frags": gettext("Frags"),
            "explored": gettext("Percent of the map seen"),
            "depot_supplies": gettext("Supplies in depots"),
            "peace": gettext("Rivals at peace"),
        },
    )


def _outline(mission: Mission) -> _Outline:
    return parse(mission.position, _Outline, SetupError, "position")


def _check_stats(kind: Kind, stats: dict[str, float], place: str) -> None:
    """Absurd figures would make a turn take too long, or fail."""
    usual = catalogue(Settings().default_sight_range)[kind] if stats else None
    for name, value in stats.items():
        if usual and name in usual.__struct_fields__:
            figure = getattr(usual, name)
            most = figure * (_STORES_WITHIN if name in _STORES else STATS_WITHIN)
            least = 0 if name in _MAY_BE_NIL else figure / STATS_WITHIN
            if not least <= value <= most:
                cause = gettext("its %(figure)s must be from %(least)g to %(most)g")
                raise SetupError(place, cause % {"figure": name, "least": least, "most": most})
