"""What it is worth to have troops in each region over the next few turns."""

from functools import lru_cache
from math import tanh
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import shortest_path

from game.engine.ruleset import Seat
from game.games.flanks.bots.doctrine import Doctrine
from game.games.flanks.bots.wargame import HUNTERS, TINY, Array, unit_fire
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.regions import FLANKS, HEADQUARTERS, REGIONS, distance, enemy_of
from game.games.flanks.rules.scoring import income
from game.games.flanks.rules.state import Garrisons
from game.games.flanks.rules.troops import ARMS
from game.games.flanks.rules.view import View

INDEX = {name: index for index, name in enumerate(REGIONS)}
HORIZONS = np.array([1, 2, 3])
"""Turns ahead, counting this one."""

_HORIZON_WEIGHTS = np.array([0.4, 0.35, 0.25])
_TURNS_HELD = 4
_LIKELY_SWING = 9
"""In points a turn."""
_GAME_WORTH = 400
_MOST_HOPE = 0.92
_POINTS_PER_STRENGTH = 0.02
_LAST_TURNS = 10
"""Over these, troops become worth less and less."""
_PULL, _PULL_FADE, _OWNED_PULLS_LESS = 0.0015, 0.55, 0.6
"""Points for strength that stands near a prize, by distance, so that idle troops head for one."""
_SOONER_IS_BETTER = np.array([0.1, 0, 0.9])
_LOST_AT_EVEN_ODDS, _BEATEN_LOSES = 0.6, 0.75
_DECISIVENESS = 3
# The enemy stands, mostly leaves, sends a raid, sends its strongest neighbour, or sends everyone.
_IF_STILL = np.array([1, 0, 0, 0, 0])
_AT_OPEN_GROUND = np.array([0.45, 0.2, 0.2, 0.12, 0.03])
_AT_A_PRIZE = np.array([0.4, 0.1, 0.15, 0.22, 0.13])
_AT_HOME = np.array([0.2, 0, 0.1, 0.4, 0.3])
_STAYING_SHARE, _RAIDING_SHARE = 0.15, 0.1
_FEAR_BY_DISTANCE = (0, 1, 0.4, 0, 0)
_FEAR_FOR_HOME = (0, 1, 1, 0.3, 0)
_DISTANCES = np.array([[distance(one, other) for other in REGIONS] for one in REGIONS])


@lru_cache(maxsize=4)
def turns_into(figures: Figures) -> NDArray[np.int64]:
    """By region and arm."""
    return np.array([[figures.pace(arm, name) for arm in ARMS] for name in REGIONS])


@lru_cache(maxsize=4)
def journeys(figures: Figures) -> Array:
    """The fewest turns, by goal, origin and arm."""
    borders = _DISTANCES == 1
    return np.array([shortest_path(borders * turns_into(figures)[:, arm]) for arm in ARMS]).T


@lru_cache(maxsize=4)
def _reach(figures: Figures, home: int) -> Array:
    """The share of a garrison to fear, by goal, horizon, origin and arm."""
    fear = np.take(_FEAR_BY_DISTANCE, _DISTANCES)
    fear[home] = np.take(_FEAR_FOR_HOME, _DISTANCES[home])
    in_time = journeys(figures)[:, None] <= HORIZONS[:, None, None]
    shares: Array = fear[:, None, :, None] * in_time
    return shares


def on_the_way(view: View, seat: Seat) -> Array:
    """The marchers who will have arrived, by region, horizon and arm."""
    arrived = np.zeros((len(REGIONS), len(HORIZONS), len(ARMS)))
    for column in view.marches:
        if column.seat == seat:
            arrived[INDEX[column.goal], column.arrives - view.turn :] += column.troops
    return arrived


def _hope(view: View, seat: Seat, turns_left: int) -> float:
    """The chance of a win on points. The less it is, the more a bot will risk its home."""
    ours, theirs = (
        view.points[side] + turns_left / 2 * income(view.owners, side)
        for side in (seat, enemy_of(seat))
    )
    return 0.5 + (_MOST_HOPE - 0.5) * tanh((ours - theirs) / (_LIKELY_SWING * turns_left))


class Outlook:
    def __init__(
        self, view: View, seat: Seat, enemy: Garrisons, doctrine: Doctrine, rng: Random
    ) -> None:
        figures, owners = view.figures, list(view.owners.values())
        self.home = INDEX[HEADQUARTERS[seat]]
        self._health = np.array(figures.health, float)
        self._most_firing = len(FLANKS) * np.array(figures.most_firing)
        self._strength = np.sqrt(self._health * figures.damage)
        self._our_fire, their_fire = (
            np.array(
                [unit_fire(figures, name, view.owners[name] == side) for name in REGIONS]
            ).mean(axis=1)
            for side in (seat, enemy_of(seat))
        )
        threats = self._threats(view, seat, enemy)
        self._their_strength = threats @ self._strength
        self._their_fire = np.minimum(threats, self._most_firing) * their_fire[:, None, None]
        self._their_health = threats * self._health
        self._kept_if_empty = np.array([0.5 if o is None else o == seat for o in owners], float)

        turns_left = view.turns - view.turn + 1
        self._horizon_weights = _HORIZON_WEIGHTS * (turns_left >= HORIZONS)
        self._material = _POINTS_PER_STRENGTH * min(1, (turns_left - 1) / _LAST_TURNS)
        self.worth = np.array(
            [
                2 * region.points * min(turns_left, _TURNS_HELD) * (1 + doctrine.whim * whim)
                for region in REGIONS.values()
                for whim in [rng.uniform(-1, 1)]
            ]
        )
        wanted = self.worth * (1 - _OWNED_PULLS_LESS * self._kept_if_empty)
        self._pull = _PULL * (wanted * _PULL_FADE**_DISTANCES).max(axis=1) / _TURNS_HELD
        hope = _hope(view, seat, turns_left)
        # A leader who guarded home any harder would give the lead away.
        self.worth[self.home], self._pull[self.home] = _GAME_WORTH * min(hope, 0.5), 0
        self.worth[INDEX[HEADQUARTERS[enemy_of(seat)]]] = _GAME_WORTH * (1 - hope)
        prizes = np.array([r.points > 1 or name in HEADQUARTERS for name, r in REGIONS.items()])
        moves = np.where(prizes[:, None], _AT_A_PRIZE, _AT_OPEN_GROUND)
        self._odds = doctrine.wariness * moves + (1 - doctrine.wariness) * _IF_STILL
        self._odds[self.home] = _AT_HOME

    def _threats(self, view: View, seat: Seat, enemy: Garrisons) -> Array:
        """The enemy's troops by region, horizon, what the enemy does, and arm."""
        garrisons = np.zeros((len(REGIONS), len(ARMS)))
        for name, troops in enemy.items():
            garrisons[INDEX[name]] = troops
        coming = on_the_way(view, enemy_of(seat))
        there = garrisons[:, None] + coming
        reach = _reach(view.figures, self.home)
        could_come = reach * garrisons
        could_come[:, 1:] += reach[:, :-1] * coming[:, 0]
        could_come[:, 2:] += reach[:, :-2] * (coming[:, 1] - coming[:, 0])
        strongest = (could_come @ self._strength).argmax(axis=2)[..., None, None]
        everyone = could_come.sum(axis=2)
        return np.stack(
            [
                there,
                coming + _STAYING_SHARE * garrisons[:, None],
                there + _RAIDING_SHARE * everyone,
                there + np.take_along_axis(could_come, strongest, axis=2)[:, :, 0],
                there + everyone,
            ],
            axis=2,
        )

    def value(self, regions: list[int], ours: Array) -> Array:
        """In points. `ours` is by choice, region, horizon and arm; the result by the first two."""
        our_health = (ours * self._health)[..., None, :]
        our_fire = np.minimum(ours, self._most_firing) * self._our_fire[regions, None]
        our_power = _power(our_fire[..., None, :], our_health, self._their_health[regions])
        their_power = _power(self._their_fire[regions], self._their_health[regions], our_health)
        ratio = (our_power + TINY) / (their_power + TINY)
        wins = 1 - 1 / (1 + ratio**_DECISIVENESS)
        our_strength = ours @ self._strength
        mine, theirs = our_strength[..., None], self._their_strength[regions]
        held = np.where(mine + theirs > 0, wins, self._kept_if_empty[regions, None, None])
        # A home that falls is not won back on a later turn.
        home = np.equal(regions, self.home)
        held[:, home] = np.minimum.accumulate(held[:, home], axis=2)
        our_loss = mine * np.minimum(_BEATEN_LOSES, _LOST_AT_EVEN_ODDS / ratio)
        their_loss = theirs * np.minimum(_BEATEN_LOSES, _LOST_AT_EVEN_ODDS * ratio)
        gain = self.worth[regions, None, None] * held + self._material * (their_loss - our_loss)
        expected = (gain * self._odds[regions, None]).sum(axis=-1) @ self._horizon_weights
        value: Array = expected + self._pull[regions] * (our_strength @ _SOONER_IS_BETTER)
        return value


def _power(fire: Array, health: Array, target_health: Array) -> Array:
    """Lanchester's square law: fire times health, with counters at the target's mix."""
    ones = np.ones(len(ARMS))
    countered = (fire[..., HUNTERS] * target_health) @ ones / (target_health @ ones + TINY)
    power: Array = (fire @ ones + countered) * (health @ ones)
    return power
