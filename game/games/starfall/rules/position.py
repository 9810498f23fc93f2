"""A state as a scenario's `position`, and back."""

from collections.abc import Container, Iterable
from math import isfinite
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.codec import plain
from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.games.starfall.rules.diplomacy import ally_partners, stances_open
from game.games.starfall.rules.empire import LONGEST_ROUTE, MARKS
from game.games.starfall.rules.events import News
from game.games.starfall.rules.figures import (
    BRANCHES,
    DESIGNS,
    EPSILON,
    SHIPS,
    SPEED,
    Branch,
    Owner,
    Ship,
)
from game.games.starfall.rules.inventions import INVENTIONS
from game.games.starfall.rules.orders import LONGEST_ID, MOST_STARS
from game.games.starfall.rules.settings import Settings
from game.games.starfall.rules.state import (
    NEAREST,
    Colony,
    Count,
    Fleet,
    Memory,
    Player,
    Star,
    State,
)

LARGEST_NUMBER, LAST_TURN, HIGHEST_TECH = 1e15, 100_000, 500
MOST_ITEMS, DEEPEST = 5000, 8
_Least = Annotated[float, Meta(gt=EPSILON)]


class _Fleet(Struct, forbid_unknown_fields=True):
    owner: Owner
    ships: Annotated[dict[Ship, _Least], Meta(min_length=1)]
    star: str | None = None
    x: float | None = None
    y: float | None = None
    waypoints: Annotated[list[str], Meta(max_length=LONGEST_ROUTE)] = []
    speed: _Least = SPEED


class _Position(Struct, forbid_unknown_fields=True):
    stars: Annotated[dict[str, Star], Meta(min_length=1, max_length=MOST_STARS)]
    turn: Annotated[int, Meta(ge=1, le=LAST_TURN)] = 1
    colonies: dict[str, Colony] = {}
    fleets: dict[str, _Fleet] = {}
    players: list[Player] = []
    probe_tech: dict[Branch, Count] = {}
    news: list[News] = []


def to_position(state: State) -> object:
    return plain({key: getattr(state, key) for key in _Position.__struct_fields__})


def from_position(settings: Settings, seats: int, raw: object, rng: Random) -> State:
    given = parse(_bounded(raw, "position", 0), _Position, SetupError, "position")
    if given.players and len(given.players) != seats:
        raise SetupError("position.players", f"lists {len(given.players)} of {seats} seats")
    for id_ in (NEAREST, ""):
        if id_ in given.stars:
            raise SetupError("position.stars", f"a star's id cannot be {id_!r}")
    players = given.players or [Player() for _ in range(seats)]
    living = [seat for seat, player in enumerate(players) if player.alive]
    state = State(
        settings=settings,
        designs=DESIGNS,
        generated=False,
        turn=given.turn,
        stars={id_: replace(star, name=star.name or id_) for id_, star in given.stars.items()},
        colonies=given.colonies,
        fleets={id_: _fleet(given, id_, living) for id_ in given.fleets},
        players=players,
        memories=[Memory() for _ in players],
        probe_tech={branch: given.probe_tech.get(branch, 0) for branch in BRANCHES},
        news=given.news,
        most_colonies=len(given.colonies),
        ending=None if living else "extinction",
    )
    for id_, colony in state.colonies.items():
        place = f"position.colonies.{id_}"
        _check_owner(colony.owner, living, place)
        rally = [] if colony.rally is None or colony.rally == NEAREST else [colony.rally]
        _check_stars([id_, *rally], state.stars, place)
    for index, item in enumerate(state.news):
        _check_stars([item.star] if item.star else [], state.stars, f"position.news[{index}]")
        if item.seat is not None and item.seat not in range(seats):
            raise SetupError(f"position.news[{index}]", f"there is no seat {item.seat}")
    for seat, player in enumerate(players):
        for other, stance in (*player.relations.items(), *player.stances.items()):
            if stance not in stances_open(settings.teams, seat, other):
                cause = f"the teams rule out {stance} with seat {other!s:.9}"
                raise SetupError(f"position.players[{seat}]", cause)
    ally_partners(players, settings.teams)
    for seat in range(seats):
        _complete_player(state, seat)
    return state


def _bounded(node: object, place: str, depth: int) -> object:
    """A checked copy with sorted keys, so that the order of a file's keys decides nothing."""
    if isinstance(node, dict | list) and (len(node) > MOST_ITEMS or depth > DEEPEST):
        raise SetupError(place, f"has over {MOST_ITEMS} items, or is nested too deeply")
    if isinstance(node, dict):
        return {
            _bounded(key, place, depth): _bounded(node[key], f"{place}.{key}", depth + 1)
            for key in sorted(node, key=str)
        }
    if isinstance(node, list):
        return [_bounded(item, f"{place}[{index}]", depth + 1) for index, item in enumerate(node)]
    if isinstance(node, str) and not (len(node) <= LONGEST_ID and node.isprintable()):
        raise SetupError(place, f"a name has at most {LONGEST_ID} characters, all printable")
    if isinstance(node, int | float) and (abs(node) > LARGEST_NUMBER or not isfinite(node)):
        raise SetupError(place, f"a number must be finite and at most {LARGEST_NUMBER:g}")
    return node


def _check_stars(ids: Iterable[str], stars: Container[str], place: str) -> None:
    for id_ in ids:
        if id_ not in stars:
            raise SetupError(place, f"there is no star {id_!r}")


def _check_owner(owner: Owner, living: list[int], place: str) -> None:
    if isinstance(owner, int) and owner not in living:
        raise SetupError(f"{place}.owner", f"there is no living seat {owner}")


def _fleet(given: _Position, id_: str, living: list[int]) -> Fleet:
    fleet, place = given.fleets[id_], f"position.fleets.{id_}"
    if "+" in id_:
        raise SetupError(place, "a fleet's id cannot contain '+'")
    _check_owner(fleet.owner, living, place)
    _check_stars(fleet.waypoints, given.stars, f"{place}.waypoints")
    if fleet.owner == "guardians" and fleet.waypoints:
        raise SetupError(f"{place}.waypoints", "guardians never move")
    if fleet.star is not None:
        _check_stars([fleet.star], given.stars, f"{place}.star")
        x, y = given.stars[fleet.star].x, given.stars[fleet.star].y
    elif fleet.x is None or fleet.y is None or not fleet.waypoints:
        raise SetupError(place, "a fleet needs a star, or else x, y and a waypoint")
    else:
        x, y = fleet.x, fleet.y
    waypoints = fleet.waypoints[:1] if fleet.owner == "neutral" else fleet.waypoints
    ships = {ship: fleet.ships[ship] for ship in SHIPS if ship in fleet.ships}
    return Fleet(fleet.owner, ships, fleet.star, x, y, waypoints, fleet.speed)


def _complete_player(state: State, seat: int) -> None:
    player, place = state.players[seat], f"position.players[{seat}]"
    player.tech = {branch: player.tech.get(branch, 0) for branch in BRANCHES}
    player.progress = {branch: player.progress.get(branch, 0.0) for branch in BRANCHES}
    if max(player.tech.values()) > HIGHEST_TECH:
        raise SetupError(f"{place}.tech", f"the highest level is {HIGHEST_TECH}")
    player.scouted += [id_ for id_, colony in state.colonies.items() if colony.owner == seat]
    player.scouted += [
        fleet.star
        for fleet in state.fleets.values()
        if fleet.owner == seat and fleet.star is not None
    ]
    for key in ("scouted", *MARKS):
        _check_stars(getattr(player, key), state.stars, f"{place}.{key}")
        setattr(player, key, sorted(set(getattr(player, key))))
    player.explorers = sorted(set(player.explorers))
    for id_ in player.explorers:
        if id_ not in state.fleets or state.fleets[id_].owner != seat:
            raise SetupError(f"{place}.explorers", f"this seat has no fleet {id_!r}")
    locked = [(name, card.level) for name, card in player.locked.items()]
    for name, level in (*player.inventions.items(), *locked):
        highest = len(INVENTIONS[name].grades)
        if not 1 <= level <= highest:
            raise SetupError(place, f"{name} has levels 1 to {highest}, not {level}")
    for other, relation in player.relations.items():
        if other == seat or other not in range(len(state.players)):
            raise SetupError(f"{place}.relations", f"there is no other seat {other}")
        if state.players[other].relations.get(seat) != relation:
            raise SetupError(f"{place}.relations", f"seat {other} must give {relation} too")
    if strangers := player.stances.keys() - player.relations.keys():
        raise SetupError(f"{place}.stances", f"there is no contact with seat {min(strangers)}")
    player.stances = player.relations | player.stances
