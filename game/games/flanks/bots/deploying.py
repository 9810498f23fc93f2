"""Chooses a deployment by wargaming a few against those that the enemy might choose."""

from random import Random

import numpy as np

from game.engine.ruleset import Seat
from game.games.flanks.bots.doctrine import Doctrine
from game.games.flanks.bots.wargame import Array, shares_left, unit_fire
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.lines import (
    in_thirds,
    line_of,
    on_best_ground,
    shared_out,
    with_pickets,
)
from game.games.flanks.rules.orders import USUAL_RETREAT_AT, Deployment
from game.games.flanks.rules.regions import FLANKS, HEADQUARTERS, REGIONS, enemy_of
from game.games.flanks.rules.resolving import refuge
from game.games.flanks.rules.state import Line
from game.games.flanks.rules.troops import ARMS, Troops
from game.games.flanks.rules.view import View

_STAKE_PER_POINT = 1200
"""What a region is worth to fight for, in health."""
_STAKE_OF_HEADQUARTERS = 100_000
_WORTH_REFINING = 2000
"""The health of the smaller side."""
_LINES_KEPT = 3
_SURPRISE = 0.03
"""How far below the best a line may score and still be picked, so that none can be counted on."""


def deploy(
    view: View, seat: Seat, region: str, enemy: Troops, doctrine: Doctrine, rng: Random
) -> Deployment:
    figures, troops, owner = view.figures, view.own[region], view.owners[region]
    if not doctrine.lines_tried:
        line = line_of(shared_out(count, [rng.random() ** 2 for _ in FLANKS]) for count in troops)
        return Deployment(line, doctrine.retreat_at[0])
    ours = _lines(figures, region, owner == seat, troops, doctrine.lines_tried, rng)
    guesses = doctrine.lines_feared
    theirs = _lines(figures, region, owner == enemy_of(seat), enemy, guesses, rng)
    fires = [unit_fire(figures, region, owner == side) for side in (seat, enemy_of(seat))]
    last_stand = region in HEADQUARTERS or refuge(view.owners, seat, region) is None
    thresholds = (0,) if last_stand else doctrine.retreat_at
    stake = _STAKE_PER_POINT * REGIONS[region].points
    if region in HEADQUARTERS or view.turn == view.turns:
        stake = _STAKE_OF_HEADQUARTERS
    at_risk = np.array([figures.health_of(troops), figures.health_of(enemy)])

    def wargame(lines: list[Line]) -> Array:
        """By threshold, our line and their line."""
        shares = shares_left(figures, fires, lines, theirs)
        return np.array([_gains(shares, threshold, at_risk, stake) for threshold in thresholds])

    gains = wargame(ours)
    odds = _odds_of_their_lines(gains.max(axis=0))
    scores = gains @ odds
    for _ in range(doctrine.refinements if at_risk.min() >= _WORTH_REFINING else 0):
        best = np.argsort(-scores.max(axis=0), kind="stable")[:_LINES_KEPT]
        varied = [_vary(ours[best[n % len(best)]], rng) for n in range(doctrine.lines_tried)]
        ours, scores = ours + varied, np.hstack([scores, wargame(varied) @ odds])
    scores += _SURPRISE * at_risk.min() * np.array([rng.random() for _ in ours])
    threshold, choice = np.unravel_index(scores.argmax(), scores.shape)
    return Deployment(ours[choice], thresholds[threshold])


def _vary(line: Line, rng: Random) -> Line:
    """Moves some of one or two arms to another flank."""
    by_arm = [list(counts) for counts in zip(*line, strict=True)]
    for counts in rng.sample(by_arm, rng.randint(1, 2)):
        source, goal = rng.sample(FLANKS, 2)
        moved = round(counts[source] * rng.choice((0.15, 0.4, 1)))
        counts[source] -= moved
        counts[goal] += moved
    return with_pickets(line_of(by_arm))


def _lines(
    figures: Figures, region: str, defending: bool, troops: Troops, count: int, rng: Random
) -> list[Line]:
    fire = unit_fire(figures, region, defending)
    plain = [in_thirds(troops), on_best_ground(figures, region, troops, defending=defending)]
    return plain[:count] + [_invent_line(fire, troops, rng) for _ in range(count - len(plain))]


def _invent_line(fire: Array, troops: Troops, rng: Random) -> Line:
    """Each arm leans to its better ground. Up to two flanks are left to pickets."""
    held = rng.sample(FLANKS, rng.choice((1, 2, 2, 3, 3)))
    by_arm = [
        shared_out(
            troops[arm],
            [(flank in held) * (fire[flank, arm] * rng.uniform(0.7, 1.3)) ** 3 for flank in FLANKS],
        )
        for arm in ARMS
    ]
    return with_pickets(line_of(by_arm))


def _gains(shares: Array, retreat_at: int, at_risk: Array, stake: float) -> Array:
    """Our gain in health, by our line and theirs."""
    limits = np.array([retreat_at, USUAL_RETREAT_AT])[:, None, None] / 100
    broken = shares <= limits
    ends = broken.any(axis=1)
    ends[-1] = True
    last = ends.argmax(axis=0)[None, None]
    ours, theirs = np.take_along_axis(shares, last, axis=0)[0]
    we_broke, they_broke = np.take_along_axis(broken, last, axis=0)[0]
    won = np.where(we_broke == they_broke, ours > theirs, they_broke)
    gains: Array = stake * won + at_risk[1] * (1 - theirs) - at_risk[0] * (1 - ours)
    return gains


def _odds_of_their_lines(gains: Array) -> Array:
    """The two ready-made lines are likely. Of the rest, the better are the likelier."""
    places = gains.mean(axis=0).argsort(kind="stable").argsort()
    odds: Array = 1 / (2 + places)
    odds[:2] += odds.sum() / 4
    return odds / float(odds.sum())
