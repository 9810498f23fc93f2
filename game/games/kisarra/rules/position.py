"""A scenario's `position`: a state written in the game's public vocabulary."""

import re
from random import Random
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.codec import plain
from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.sentences import sentence
from game.games.kisarra.rules.bonuses import improved
from game.games.kisarra.rules.commissioning import default_order, enlist, give_order
from game.games.kisarra.rules.designs import Kind, Stats
from game.games.kisarra.rules.legality import (
    check_buildable,
    check_order,
    check_points,
    check_zone_name,
)
from game.games.kisarra.rules.mapfile import bases_of, read_terrain
from game.games.kisarra.rules.measures import (
    MOUNTAIN,
    SAND,
    Cell,
    Point,
    cell_at,
    cell_key,
    cell_of,
    clock,
    index_of,
)
from game.games.kisarra.rules.opening import add_player, empty_state
from game.games.kisarra.rules.orders import BuildQueue, Order, Share, ZoneShape
from game.games.kisarra.rules.projects import Project
from game.games.kisarra.rules.scoring import sides_left, tally
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.rules.sight import remember, sight_between_turns
from game.games.kisarra.rules.state import Deposits, State, Unit

MAX_UNITS = 10_000
MAX_ID = 64

_Amount = Annotated[float, Meta(ge=0, le=1e12)]
_Angle = Annotated[float, Meta(ge=-360, le=360)]


class _Deposit(Struct, forbid_unknown_fields=True):
    amount: _Amount = 0.0
    regeneration: _Amount = 0.0
    capacity: _Amount | None = None


class _Player(Struct, forbid_unknown_fields=True):
    base: Cell | None = None
    stock: _Amount = 0.0
    frags: _Amount = 0.0
    spent_on_supplies: _Amount = 0.0
    found: list[Project] | None = None
    completed: list[Project] | None = None
    project_turns: dict[Project, Literal[1, 2]] = {}
    zones: dict[str, ZoneShape] = {}
    peace: list[int] = []
    explored: bool = False
    surrendered: bool = False
    designs: dict[Kind, dict[str, _Amount]] = {}
    build_queue: BuildQueue = ()
    first_orders: dict[Kind, Order] = {}
    collected: float | None = None
    """Derived, and ignored on the way in."""


class _Unit(Struct, forbid_unknown_fields=True):
    kind: Kind
    owner: int
    position: Point
    health: _Amount | None = None
    supplies: _Amount | None = None
    cargo: _Amount = 0.0
    heading: _Angle = 0.0
    turret: Annotated[float, Meta(ge=-90, le=90)] = 0.0
    order: Order | None = None
    receive_supply: bool = True
    repairs_itself: bool = True
    retreat_below: Share = 0.0
    repairing: bool = False
    stats: dict[str, _Amount] = {}


class _Position(Struct, forbid_unknown_fields=True):
    map: list[str]
    betirium: dict[str, _Deposit] = {}
    turn: Annotated[int, Meta(ge=1)] = 1
    players: list[_Player] = []
    units: Annotated[dict[str, _Unit], Meta(max_length=MAX_UNITS)] = {}
    rich_fields: list[Cell] = []
    turns: int | None = None
    """A setting, and ignored on the way in."""


def from_position(settings: Settings, seats: int, raw: object, rng: Random) -> State:
    position = parse(raw, _Position, SetupError, "position")
    rows = read_terrain(position.map, seats, "position.map")
    state = empty_state(settings, rows, _read_deposits(position, rows))
    if position.turn > settings.turns:
        raise SetupError("position.turn", f"the game has only {settings.turns} turns")
    state.turn = position.turn
    if not all(0 <= n < len(rows) for cell in position.rich_fields for n in cell):
        raise SetupError("position.rich_fields", "a cell is off the map")
    state.rich_fields = position.rich_fields
    if len(position.players) > seats:
        raise SetupError("position.players", f"lists more than the game's {seats} players")
    players = position.players + [_Player()] * (seats - len(position.players))
    for seat, base in enumerate(_deal_bases(players, rows)):
        _add_player(state, players, seat, base, rng)
    if sum(not player.surrendered for player in players) < 2:
        raise SetupError("position.players", "at least 2 players must not have surrendered")
    if sides_left(state) < 2:
        raise SetupError("position.players", "at least 2 teams must not have surrendered")
    for id_ in position.units:
        _add_unit(state, position, id_)
    for seat, player in enumerate(players):
        _add_plans(state, player, seat)
    explored = np.array([[player.explored] for player in players])
    remember(state, sight_between_turns(state).cells | explored, clock(state.turn))
    return state


def _read_deposits(position: _Position, rows: list[str]) -> Deposits:
    size = len(rows)
    deposits = Deposits(*([0.0] * size * size for _ in range(3)))
    for key, deposit in position.betirium.items():
        written = re.fullmatch(r"\s*([0-9]{1,4})\s*,\s*([0-9]{1,4})\s*", key)
        if written is None:
            raise SetupError("position.betirium", f'{key[:40]!r} is not a cell written as "x,y"')
        x, y = int(written[1]), int(written[2])
        if x >= size or y >= size or rows[y][x] != SAND:
            raise SetupError(
                f"position.betirium.{x},{y}", sentence("Betirium lies only in the map's sand")
            )
        index = index_of((x, y), size)
        deposits.amount[index], deposits.regeneration[index] = deposit.amount, deposit.regeneration
        natural = max(deposit.amount, deposit.regeneration)
        deposits.capacity[index] = natural if deposit.capacity is None else deposit.capacity
    return deposits


def _deal_bases(players: list[_Player], rows: list[str]) -> list[Cell]:
    free = bases_of(rows)
    for seat, player in enumerate(players):
        if player.base is not None:
            if player.base not in free:
                raise SetupError(
                    f"position.players[{seat}].base", f"{list(player.base)} is not a free base"
                )
            free.remove(player.base)
    return [player.base or free.pop(0) for player in players]


def _add_player(state: State, players: list[_Player], seat: int, base: Cell, rng: Random) -> None:
    given, place = players[seat], f"position.players[{seat}]"
    found = state.settings.found if given.found is None else given.found
    completed = state.settings.completed if given.completed is None else given.completed
    player = add_player(state, base, found, completed, rng)
    player.stock, player.frags = given.stock, given.frags
    player.spent_on_supplies, player.surrendered = given.spent_on_supplies, given.surrendered
    player.research.project_turns.update(given.project_turns)
    for name, corners in given.zones.items():
        check_zone_name(name, SetupError, f"{place}.zones")
        check_points(corners, len(state.map), SetupError, f"{place}.zones.{name}")
    player.zones = dict(given.zones)
    for other in given.peace:
        if other == seat or not 0 <= other < len(players):
            raise SetupError(f"{place}.peace", f"seat {other} is not another player")
        if seat not in players[other].peace and other not in player.peace:
            raise SetupError(f"{place}.peace", f"seat {other} does not list this peace too")
    player.peace = sorted({*given.peace, *player.peace})
    for kind, overrides in given.designs.items():
        if kind not in player.designs:
            raise SetupError(f"{place}.designs.{kind}", "the design is not completed")
        player.designs[kind] = _override(player.designs[kind], overrides, f"{place}.designs.{kind}")


def _add_plans(state: State, given: _Player, seat: int) -> None:
    player, place, size = state.players[seat], f"position.players[{seat}]", len(state.map)
    for kind in given.build_queue:
        check_buildable(kind, player.designs, SetupError, f"{place}.build_queue")
    depots = [id_ for id_, u in state.units.items() if (u.kind, u.owner) == ("depot", seat)]
    for kind, order in given.first_orders.items():
        where = f"{place}.first_orders.{kind}"
        check_order(order, kind, player.zones, depots, size, SetupError, where)
    player.build_queue, player.first_orders = list(given.build_queue), dict(given.first_orders)


def _override(base: Stats, overrides: dict[str, float], place: str) -> Stats:
    for name in overrides:
        if name not in Stats.__struct_fields__:
            raise SetupError(place, f"unknown key {name[:40]!r}")
    stats = replace(base, **overrides)
    if stats.max_health <= 0:
        raise SetupError(f"{place}.max_health", "must be above 0")
    return stats


def _add_unit(state: State, position: _Position, id_: str) -> None:
    if not 0 < len(id_) <= MAX_ID or not id_.isprintable():
        raise SetupError("position.units", f"an id is 1 to {MAX_ID} printable characters")
    given, place, size = position.units[id_], f"position.units.{id_}", len(state.map)
    if not 0 <= given.owner < len(state.players):
        raise SetupError(f"{place}.owner", f"there is no seat {given.owner}")
    check_points([given.position], size, SetupError, f"{place}.position")
    x, y = cell_of(given.position, size)
    if state.map[y][x] == MOUNTAIN:
        raise SetupError(
            f"{place}.position",
            sentence("the unit stands on a mountain, in cell [%(x)d, %(y)d]", x=x, y=y),
        )
    base = improved(state.catalogue[given.kind], state.players[given.owner].quantum)
    stats = _override(base, given.stats, f"{place}.stats")
    unit = Unit(
        id=id_,
        kind=given.kind,
        owner=given.owner,
        position=given.position,
        stats=stats,
        health=_within(given.health, stats.max_health, f"{place}.health"),
        supplies=_within(given.supplies, stats.supply_tank, f"{place}.supplies"),
        cargo=_within(given.cargo, stats.cargo_tank, f"{place}.cargo"),
        order=default_order(given.kind, given.position),
        heading=given.heading % 360,
        turret=given.turret,
        receive_supply=given.receive_supply,
        repairs_itself=given.repairs_itself,
        retreat_below=given.retreat_below,
        repairing=given.repairing,
    )
    if unit.health <= 0:
        raise SetupError(f"{place}.health", "must be above 0")
    if given.order is not None:
        source = getattr(given.order, "source", "")
        depot = position.units.get(source)
        depots = [source] if depot and (depot.kind, depot.owner) == ("depot", unit.owner) else []
        zones = state.players[unit.owner].zones
        check_order(given.order, unit.kind, zones, depots, size, SetupError, f"{place}.order")
        give_order(unit, given.order)
    enlist(state, unit)


def _within(amount: float | None, most: float, place: str) -> float:
    if amount is not None and amount > most:
        raise SetupError(place, f"{amount:g} is more than the unit's maximum of {most:g}")
    return most if amount is None else amount


def to_position(state: State) -> object:
    deposits = state.deposits
    cells = zip(deposits.amount, deposits.regeneration, deposits.capacity, strict=True)
    return plain(
        {
            "map": state.map,
            "betirium": {
                cell_key(cell_at(index, len(state.map))): _Deposit(*figures)
                for index, figures in enumerate(cells)
                if any(figures)
            },
            "turn": state.turn,
            "turns": state.settings.turns,
            "players": [_describe_player(state, seat) for seat in range(len(state.players))],
            "units": {
                id_: {key: getattr(unit, key) for key in _Unit.__struct_fields__}
                for id_, unit in state.units.items()
            },
            "rich_fields": state.rich_fields,
        }
    )


def _describe_player(state: State, seat: int) -> dict[str, object]:
    player = state.players[seat]
    return {
        "base": player.base,
        "stock": player.stock,
        "frags": player.frags,
        "spent_on_supplies": player.spent_on_supplies,
        "collected": tally(state, seat).collected,
        "found": player.research.found,
        "completed": player.research.completed,
        "project_turns": player.research.project_turns,
        "designs": player.designs,
        "build_queue": player.build_queue,
        "first_orders": player.first_orders,
        "zones": player.zones,
        "peace": player.peace,
        "surrendered": player.surrendered,
    }
