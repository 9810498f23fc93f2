"""The alien probes of survival mode."""

from math import ceil, cos, isqrt, sin, sqrt, tau
from random import Random

from msgspec.structs import replace

from game.games.starfall.rules.chart import nearest
from game.games.starfall.rules.figures import BRANCHES, EPSILON, FIRST_WAVE_TURN, Ship, Ships, Tech
from game.games.starfall.rules.ships import pooled, without
from game.games.starfall.rules.state import Fleet, Star, State
from game.games.starfall.rules.turn import Turn

BUILD_ORDER: tuple[Ship, ...] = ("destroyer", "destroyer", "cruiser", "cruiser", "battleship")
SPAWN_DISTANCE = 2.0
TURNS_PER_LEVEL = 2
SORTIE_SHARE = 1 / 5


def wave_size(turn: int) -> int:
    """The ships that appear as that turn ends."""
    return isqrt(max(0, turn - FIRST_WAVE_TURN + 1) ** 3)


def wave_ships(turn: int) -> Ships:
    rounds, extra = divmod(wave_size(turn), len(BUILD_ORDER))
    return pooled({ship: float(rounds + (i < extra))} for i, ship in enumerate(BUILD_ORDER))


def probe_tech_by(turn: int) -> Tech:
    """The levels that the probes hold as that turn begins, if chance favours earlier branches."""
    rounds, extra = divmod(max(0, turn - FIRST_WAVE_TURN) // TURNS_PER_LEVEL, len(BRANCHES))
    return {branch: rounds + (index < extra) for index, branch in enumerate(BRANCHES)}


def _centre(state: State) -> str:
    centre = nearest(Star(0.0, 0.0), state.stars, state.stars)
    assert centre is not None
    return centre


def steer_probes(turn: Turn) -> None:
    state = turn.state
    probes = {id_: fleet for id_, fleet in state.fleets.items() if fleet.owner == "probes"}
    if not probes:
        return
    centre = _centre(state)
    occupied = {*state.colonies} | {f.star for f in state.fleets.values() if f.owner != "probes"}
    gathered = []
    for id_, fleet in probes.items():
        if fleet.star is None:
            continue
        if fleet.star in occupied:
            fleet.waypoints = []
        elif not fleet.waypoints and fleet.star == centre:
            gathered.append(id_)
        elif not fleet.waypoints:
            _send(turn, fleet, centre)
    if gathered:
        taken = {star for fleet in probes.values() for star in (fleet.star, *fleet.waypoints)}
        target = nearest(state.stars[centre], state.colonies.keys() - taken, state.stars)
        if target is not None:
            _sortie(turn, state.fleets[turn.merge(gathered)], target)


def _send(turn: Turn, fleet: Fleet, to: str) -> None:
    fleet.waypoints = turn.chart("probes").route(fleet, to) or [to]


def _sortie(turn: Turn, fleet: Fleet, target: str) -> None:
    sent = {
        ship: min(count, float(max(1, ceil(count * SORTIE_SHARE - EPSILON))))
        for ship, count in fleet.ships.items()
    }
    if left := without(fleet.ships, sent):
        fleet.ships, fleet = left, replace(fleet, ships=sent)
        turn.launch(fleet)
    _send(turn, fleet, target)


def spawn_wave(turn: Turn) -> None:
    state = turn.state
    if state.settings.mode != "survival" or state.turn < FIRST_WAVE_TURN:
        return
    for player in state.players:
        player.waves += player.alive
    wave = Fleet("probes", wave_ships(state.turn), None, *_edge_point(state, turn.rng))
    if (target := nearest(wave, state.colonies, state.stars)) is not None:
        wave.waypoints = [target]
        turn.launch(wave)
    if (state.turn - FIRST_WAVE_TURN + 1) % TURNS_PER_LEVEL == 0:
        lowest = min(state.probe_tech.values())
        state.probe_tech[
            turn.rng.choice([b for b in BRANCHES if state.probe_tech[b] == lowest])
        ] += 1


def _edge_point(state: State, rng: Random) -> tuple[float, float]:
    """On a random ray from the centre, the last point within `SPAWN_DISTANCE` of any star."""
    centre, angle = state.stars[_centre(state)], rng.uniform(0, tau)
    dx, dy, reach = cos(angle), sin(angle), 0.0
    for star in state.stars.values():
        x, y = star.x - centre.x, star.y - centre.y
        along, across = x * dx + y * dy, x * dy - y * dx
        if abs(across) <= SPAWN_DISTANCE:
            reach = max(reach, along + sqrt(SPAWN_DISTANCE**2 - across**2))
    return centre.x + reach * dx, centre.y + reach * dy
