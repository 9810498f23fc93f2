"""Fights many pairs of deployments at once, in floating point and so only nearly by the rules."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.games.flanks.rules.battle import COUNTER_FACTOR, FLANKING_FACTOR, MOST_ROUNDS
from game.games.flanks.rules.figures import Figures
from game.games.flanks.rules.regions import FLANKS, REGIONS
from game.games.flanks.rules.state import Line
from game.games.flanks.rules.troops import ARMS, prey_of

Array = NDArray[np.float64]

HUNTERS = np.argsort([prey_of(arm) for arm in ARMS])
TINY = 1e-9
_PREY = [prey_of(arm) for arm in ARMS]
_ONES = np.ones(len(ARMS))


@lru_cache(maxsize=4 * len(REGIONS))
def unit_fire(figures: Figures, region: str, defending: bool) -> Array:
    """By flank and arm."""
    modifiers = [
        [figures.modifier(region, flank, arm, defending=defending) for arm in ARMS]
        for flank in FLANKS
    ]
    fire: Array = (1 + np.array(modifiers, float)) * figures.damage
    return fire


@lru_cache(maxsize=8)
def mean_fire(figures: Figures, defending: bool) -> Array:
    """By region and arm."""
    fire: Array = np.mean([unit_fire(figures, name, defending) for name in REGIONS], axis=1)
    return fire


def power(fire: Array, health: Array, target_health: Array) -> Array:
    """Lanchester's square law: fire times health, with counters at the target's mix.

    The last axis of each is the arm."""
    mix = target_health / ((target_health @ _ONES)[..., None] + TINY)
    product: Array = ((fire * (1 + mix[..., _PREY])) @ _ONES) * (health @ _ONES)
    return product


def shares_left(
    figures: Figures, fires: Sequence[Array], ours: Sequence[Line], theirs: Sequence[Line]
) -> Array:
    """Each side's share of its health, by round, side, our line and their line."""
    unit_health = np.array(figures.health)[:, None]
    most_firing = np.array(figures.most_firing)[:, None]
    pairs = [np.repeat(ours, len(theirs), axis=0), np.tile(theirs, (len(ours), 1, 1))]
    # The axes are side, flank, arm and pair.
    health = np.ascontiguousarray(np.moveaxis(np.array(pairs, float), 1, -1)) * unit_health
    each_fires = np.array(fires)[..., None]
    flank_numbers = np.array(FLANKS)[:, None]
    at_first = health.sum(axis=(1, 2))
    shares = []
    for _ in range(MOST_ROUNDS):
        fire = (np.minimum(np.ceil(health / unit_health), most_firing) * each_fires)[::-1]
        on_flank = health.sum(axis=2)
        manned = on_flank > 0
        weakest = np.where(manned, on_flank, np.inf).argmin(axis=1)[:, None] == flank_numbers
        turning = (fire * ~manned[:, :, None]).sum(axis=1, keepdims=True)
        taken = fire + float(FLANKING_FACTOR) * turning * weakest[:, :, None]
        aimed = taken.sum(axis=2, keepdims=True) + (COUNTER_FACTOR - 1) * taken[:, :, HUNTERS]
        health = health * np.maximum(0, 1 - aimed / (on_flank[:, :, None] + TINY))
        shares.append(health.sum(axis=(1, 2)) / at_first)
        if not shares[-1].all(axis=0).any():
            break
    return np.array(shares).reshape(-1, 2, len(ours), len(theirs))
