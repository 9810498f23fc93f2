"""Growth: a zone, new bases, advanced bases and paint."""

from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from game.games.shapes.bots.attacking import KEPT, POINTS_PER_KILL
from game.games.shapes.bots.defending import BEACHHEAD, RINGED, escort, threats
from game.games.shapes.bots.fighting import under_fire
from game.games.shapes.bots.roads import AROUND, BESIDE, FAR, NUMBER, ON_THE_EDGE, Array, roads_of
from game.games.shapes.bots.supply import Supply
from game.games.shapes.bots.transport import bring
from game.games.shapes.bots.turn import Turn
from game.games.shapes.rules.capture import SIEGE, grip
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import CELLS, Cell, distance, within, zone_of
from game.games.shapes.rules.legality import free_sites
from game.games.shapes.rules.orders import Advance, Claim, Paint
from game.games.shapes.rules.pieces import BASES, FORTS, GROUP, Piece
from game.games.shapes.rules.resolving import MOST_CARRIED

ROOM_TO_ADVANCE = 0.4
"""The part of an advance's worth that is credited to the base that allows it."""
SITES_COSTED, NEAR_SITES = 5, 2
CROWDING = 1.5
"""The cost of each base of its own beside a site, which takes up room."""
LAST_ROUNDS = 2
ROUNDS_TO_SPREAD = 15
OUT_OF_REACH = 0.05
"""A square that is no nearer than this to any base is likely to stay neutral."""
SITE_WHIM = 1.2


def claim(field: Field, rng: Random) -> Claim:
    sites = free_sites(field)
    ports = [at for at in sites if field.land.is_shore(at)]
    return Claim(rng.choice(ports or sites))


def claim_by_survey(field: Field, rng: Random) -> Claim:
    """The site with the most land to claim near it, outside its own zone."""
    roads = roads_of(field.state.map)

    def prospects(site: Cell) -> float:
        abroad = _marks([at for at in CELLS if zone_of(at) != zone_of(site)]) * ~roads.wet
        return float(abroad @ roads.nearness[NUMBER[site]]) * rng.uniform(1, SITE_WHIM)

    return Claim(max(free_sites(field), key=prospects))


def _marks(cells: list[Cell]) -> Array:
    marked = np.zeros(len(CELLS))
    marked[[NUMBER[at] for at in cells]] = 1
    return marked


def land_gains(turn: Turn) -> Array:
    """In score, for each square that became the bot's."""
    gains: Array = 1.0 * ~turn.roads.wet
    taken = 1 + 1 / len(turn.rivals)
    for at, seat in turn.territory.items():
        gains[NUMBER[at]] = 0 if seat == turn.turn else taken
    return gains


def _openings(turn: Turn, gains: Array) -> Array:
    """In score: the neutral land that a base on each square would later win from the rivals."""
    nearness = turn.roads.nearness[:, gains == 1]
    ours, theirs = (
        nearness[[NUMBER[base.at] for base in bases]].max(axis=0)
        for bases in (turn.own(*BASES), turn.foes(*BASES))
    )
    nearer, rivalry = np.maximum(nearness, ours), theirs + OUT_OF_REACH
    won: Array = (nearer / (nearer + rivalry) - ours / (ours + rivalry)).sum(axis=1)
    return won * min(1, turn.rounds_left / ROUNDS_TO_SPREAD)


def site_worths(turn: Turn) -> Array:
    """Of a base on each square, less what it risks in the rivals' next turns."""
    doctrine, gains = turn.doctrine, land_gains(turn)
    base = turn.worth(Piece("base", turn.turn, CELLS[0]))
    claims = (AROUND @ gains + gains) * (gains > 0)
    own_forts = _marks([fort.at for fort in turn.own(*FORTS)])
    worths = base + doctrine.land_hunger * turn.score_worth * claims
    if doctrine.ambition:
        worths += doctrine.ambition * turn.score_worth * _openings(turn, gains)
    risk = np.zeros(len(CELLS))
    unringable = ON_THE_EDGE | (BESIDE @ own_forts > 0)
    kills = turn.income(turn.turn) / POINTS_PER_KILL
    for rival in threats(turn):
        walkers = [
            each.at
            for each in turn.foes("troop", "car", "boat")
            if each.owner == rival.seat
            for _ in range(each.troops)
        ]
        near = (turn.roads.steps[[NUMBER[at] for at in walkers]] <= 3).sum(axis=0)
        ring = BESIDE @ rival.raising * (1 - np.minimum(near, SIEGE) / (2 * SIEGE))
        ringed = (
            RINGED
            * np.clip(2 - 1.5 * ring / rival.purse, 0, 1)
            * (ring <= rival.purse)
            * ~unringable
        )
        besiegers = near / 2 + rival.purse / np.maximum(2, rival.raising - 0.5)
        besieged = (
            np.clip((besiegers - SIEGE + 1) / (kills + 1), 0, 1) * RINGED * (turn.rounds_left > 0)
        )
        risk = np.maximum(risk, np.maximum(ringed, besieged))
    loss = worths + base / len(turn.rivals)
    worths += ROOM_TO_ADVANCE * base * (turn.rounds_left > 0) - CROWDING * (AROUND @ own_forts)
    result: Array = np.where(
        turn.roads.wet, -FAR, worths - doctrine.wariness * KEPT * risk * loss * BEACHHEAD
    )
    return result


def sober_worths(turn: Turn) -> Array:
    """With land at its score, and no more. A hunger for land is only for choosing among sites."""
    sober = turn.fork()
    sober.doctrine = replace(turn.doctrine, land_hunger=1, ambition=0)
    return site_worths(sober)


def wants_bases(turn: Turn) -> int:
    return turn.doctrine.bases - len(turn.own(*BASES))


def settlers(turn: Turn, worths: Array) -> list[Cell]:
    """The groups that stand where a base would pay, the best first."""
    least = GROUP * turn.figures["troop"].cost * min(1, turn.rounds_left / LAST_ROUNDS)
    full = (each.at for each in turn.own("troop") if each.troops == GROUP)
    ready = [at for at in full if worths[NUMBER[at]] > least]
    return sorted(ready, key=lambda at: -worths[NUMBER[at]])[: max(0, wants_bases(turn))]


def settle(turn: Turn, worths: Array, ready: list[Cell]) -> bool:
    """Gathers a group on the best site, or makes a start. Adds it to `ready` if it is whole."""
    if len(ready) >= min(wants_bases(turn), turn.rounds_left) or turn.budget <= 0:
        return False
    supply = Supply(turn, turn.turn)
    spare = [each for each in turn.own("troop") if turn.spare(each)]
    whims = np.array([turn.rng.random() for _ in range(len(CELLS) // 8)]).repeat(8)
    profits = worths + turn.doctrine.whim * whims
    for at in ready:
        profits[[NUMBER[near] for near in within(at, 1)]] = -FAR
        profits[[NUMBER[near] for near in within(at, 2)]] -= 3 * turn.score_worth
    profits[
        [NUMBER[at] for at in turn.squares if not turn.troops_at(at) or at in turn.posted]
    ] = -FAR
    profits[[NUMBER[at] for at in under_fire(turn)]] = -FAR
    guesses = profits - GROUP * supply.raising
    sites = [CELLS[number] for number in np.argsort(-guesses, kind="stable")[:SITES_COSTED]]
    # The best may be cut off by pieces, which the estimates do not know of.
    handy = np.where(supply.raising <= turn.figures["troop"].cost, guesses, -FAR)
    sites += [CELLS[int(handy.argmax())], *(each.at for each in spare)]
    if turn.doctrine.ambition:
        # The best may all lie too far off, where a nearer claim could be made in this turn.
        affordable = np.where(GROUP * supply.raising <= turn.budget, guesses, -FAR)
        sites += [CELLS[number] for number in np.argsort(-affordable, kind="stable")[:NEAR_SITES]]
    costs = {at: supply.cost([at] * GROUP) for at in sites}
    for at in sorted(costs, key=lambda at: costs[at] - profits[NUMBER[at]]):
        if profits[NUMBER[at]] <= costs[at]:
            break
        if turn.attempt(partial(_muster, site=at, spare=bool(ready))):
            ready.append(at)
            return True
        # A start on a dear site is no loss if a cheap one is not needed, or cannot be finished.
        no_hurry = bool(ready) or turn.budget < min(costs.values())
        if no_hurry and turn.budget < costs[at] and turn.rounds_left > 1:
            bring(turn, at, GROUP)
            break
    return False


def _muster(turn: Turn, site: Cell, spare: bool) -> bool:
    """A spare group can wait for its guards, but the next to become a base cannot."""
    return bring(turn, site, GROUP) and (not turn.doctrine.cunning or escort(turn, site) or spare)


def advanceable(turn: Turn) -> list[Piece]:
    """The safest first."""
    foes = [fort.at for fort in turn.foes(*FORTS)]
    plain = turn.own("base") if turn.doctrine.advances else []
    free = (each for each in plain if not any(grip(turn, each, s).closed for s in turn.threats))
    return sorted(free, key=lambda base: -min(distance(base.at, at) for at in foes))


def advance(turn: Turn) -> None:
    """Carries points over when the next turn could not pay for an advanced base without them."""
    for base in advanceable(turn):
        if not turn.do(Advance(base.at)):
            short = turn.figures["advanced"].cost - turn.income(turn.turn)
            if 0 < short <= min(MOST_CARRIED, turn.points) and turn.rounds_left:
                turn.reserve = max(turn.reserve, short)
            return


def paint(turn: Turn, most_per_score: float) -> None:
    """Turns troops into territory, the cheapest square first."""
    failed: set[Cell] = set()
    while len(failed) < SITES_COSTED:
        gains, supply = land_gains(turn), Supply(turn, turn.turn)
        own = _marks([at for at, seat in turn.territory.items() if seat == turn.turn])
        claimed = _marks(list(turn.claims))
        able = (gains > 0) & (BESIDE @ own > 0) & (AROUND @ claimed + claimed == 0)
        squares = [CELLS[number] for number in np.flatnonzero(able)]
        offers = [
            (supply.cost([at]) / gains[NUMBER[at]], at)
            for at in squares
            if turn.is_open(at) and at not in failed and at not in turn.posted
            if supply.cost([at]) <= turn.budget
        ]
        price, at = min(offers, default=(FAR, CELLS[0]))
        if price > most_per_score:
            return
        if turn.attempt(partial(_paint, at=at)):
            del turn.posted[at]
        else:
            failed.add(at)


def _paint(turn: Turn, at: Cell) -> bool:
    return bring(turn, at, 1) and turn.do(Paint(at))
