"""What it is worth to have troops in each region over the next few turns."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from game.engine.ruleset import Seat
from game.games.flanks.bots.doctrine import Doctrine
from game.games.flanks.bots.geography import DISTANCES, INDEX, by_region, journeys
from game.games.flanks.bots.intelligence import ascendancy, enemy_garrisons, hideouts, unseen
from game.games.flanks.bots.wargame import TINY, Array, mean_fire, power
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.regions import FLANKS, HEADQUARTERS, REGIONS, enemy_of
from game.games.flanks.rules.troops import ARMS
from game.games.flanks.rules.view import View

HORIZONS = np.array([1, 2, 3])
"""Turns ahead, counting this one."""

_HORIZON_WEIGHTS = np.array([0.4, 0.35, 0.25])
_TURNS_HELD = 4
_LEADERS_DISDAIN = 0.7
"""A side that is sure to win on points cares this much less for more."""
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
_STAYING_SHARE, _RAIDING_SHARE = 0.15, 0.1
_FEAR_BY_DISTANCE = (0, 1, 0.4, 0, 0)
_TRUST_IN_FORECASTS = 0.6


@lru_cache(maxsize=4)
def _reach(figures: Figures) -> Array:
    """The share of a garrison to fear, by goal, horizon, origin and arm."""
    in_time = journeys(figures)[:, None] <= HORIZONS[:, None, None]
    shares: Array = np.take(_FEAR_BY_DISTANCE, DISTANCES)[:, None, :, None] * in_time
    return shares


def on_the_way(view: View, seat: Seat) -> Array:
    """The marchers who will have arrived, by region, horizon and arm."""
    arrived = np.zeros((len(REGIONS), len(HORIZONS), len(ARMS)))
    for column in view.marches:
        if column.seat == seat:
            arrived[INDEX[column.goal], column.arrives - view.turn :] += column.troops
    return arrived


def strengths(figures: Figures) -> Array:
    """By arm, in a measure that adds up."""
    each: Array = np.sqrt(np.multiply(figures.health, figures.damage))
    return each


def points_per_strength(turns_left: int) -> float:
    return _POINTS_PER_STRENGTH * min(1, (turns_left - 1) / _LAST_TURNS)


class Outlook:
    def __init__(
        self,
        view: View,
        seat: Seat,
        doctrine: Doctrine,
        rng: Random,
        forecasts: Sequence[Array] = (),
    ) -> None:
        """A forecast has the enemy's troops after its next marches, by region, horizon and arm."""
        figures, owners = view.figures, list(view.owners.values())
        self._health = np.array(figures.health, float)
        self._most_firing = len(FLANKS) * np.array(figures.most_firing)
        self._strength = strengths(figures)
        self._our_fire, their_fire = (
            np.where(
                np.array([[owner == side] for owner in owners]),
                *(mean_fire(figures, d) for d in (True, False)),
            )
            for side in (seat, enemy_of(seat))
        )
        threats = np.stack([*self._threats(view, seat), *forecasts], axis=2)
        self._their_strength = threats @ self._strength
        self._their_fire = np.minimum(threats, self._most_firing) * their_fire[:, None, None]
        self._their_health = threats * self._health
        self._kept_if_empty = np.array([0.5 if o is None else o == seat for o in owners], float)

        turns_left = view.turns - view.turn + 1
        self._material = points_per_strength(turns_left)
        self.worth = (1 - _LEADERS_DISDAIN * max(0, ascendancy(view, seat))) * np.array(
            [
                2 * region.points * min(turns_left, _TURNS_HELD) * (1 + doctrine.whim * whim)
                for region in REGIONS.values()
                for whim in [rng.uniform(-1, 1)]
            ]
        )
        wanted = self.worth * (1 - _OWNED_PULLS_LESS * self._kept_if_empty)
        self._pull = _PULL * (wanted * _PULL_FADE**DISTANCES).max(axis=1) / _TURNS_HELD
        prizes = np.array([r.points > 1 or name in HEADQUARTERS for name, r in REGIONS.items()])
        moves = np.where(prizes[:, None], _AT_A_PRIZE, _AT_OPEN_GROUND)
        odds = doctrine.wariness * moves + (1 - doctrine.wariness) * _IF_STILL
        if forecasts:
            foreseen = np.full((len(REGIONS), len(forecasts)), _TRUST_IN_FORECASTS / len(forecasts))
            odds = np.hstack([(1 - _TRUST_IN_FORECASTS) * odds, foreseen])
        self._odds = odds[:, None] * (_HORIZON_WEIGHTS * (turns_left >= HORIZONS))[:, None]

    def _threats(self, view: View, seat: Seat) -> list[Array]:
        """The enemy's troops for each thing that it may do, by region, horizon and arm."""
        garrisons = by_region(enemy_garrisons(view, seat))
        coming = on_the_way(view, enemy_of(seat))
        there = garrisons[:, None] + coming
        reach = _reach(view.figures)
        could_come = reach * garrisons
        could_come[:, 1:] += reach[:, :-1] * coming[:, 0]
        could_come[:, 2:] += reach[:, :-2] * (coming[:, 1] - coming[:, 0])
        strongest = (could_come @ self._strength).argmax(axis=2)[..., None, None]
        everyone = could_come.sum(axis=2)
        ambush = np.zeros_like(there)
        for region, _, origin in hideouts(view, seat):
            ambush[INDEX[region]] = 1
            if origin is None:
                ambush = np.maximum(ambush, reach[:, :, INDEX[region]])
        ambush *= unseen(view, seat)
        return [
            there,
            coming + _STAYING_SHARE * garrisons[:, None],
            there + _RAIDING_SHARE * everyone,
            there + np.take_along_axis(could_come, strongest, axis=2)[:, :, 0],
            np.maximum(there + everyone, ambush),
        ]

    def value(self, regions: list[int], ours: Array) -> Array:
        """In points. `ours` is by choice, region, horizon and arm; the result by the first two."""
        our_health = (ours * self._health)[..., None, :]
        our_fire = np.minimum(ours, self._most_firing) * self._our_fire[regions, None]
        their_health = self._their_health[regions]
        our_power = power(our_fire[..., None, :], our_health, their_health)
        their_power = power(self._their_fire[regions], their_health, our_health)
        ratio = (our_power + TINY) / (their_power + TINY)
        wins = 1 - 1 / (1 + ratio**_DECISIVENESS)
        our_strength = ours @ self._strength
        mine, theirs = our_strength[..., None], self._their_strength[regions]
        held = np.where(mine + theirs > 0, wins, self._kept_if_empty[regions, None, None])
        our_loss = mine * np.minimum(_BEATEN_LOSES, _LOST_AT_EVEN_ODDS / ratio)
        their_loss = theirs * np.minimum(_BEATEN_LOSES, _LOST_AT_EVEN_ODDS * ratio)
        gain = self.worth[regions, None, None] * held + self._material * (their_loss - our_loss)
        expected = (gain * self._odds[regions]).sum(axis=(-2, -1))
        value: Array = expected + self._pull[regions] * (our_strength @ _SOONER_IS_BETTER)
        return value
