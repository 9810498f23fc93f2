"""Lets CMA-ES look for the values with which a plan does best against a level."""

import statistics
from dataclasses import replace

import numpy as np
from cmaes import CMA

from benchmarks.league.matches import win_share
from benchmarks.league.plans import Plan, Variant, keep_find
from benchmarks.league.trials import Trial
from game.engine.ruleset import BotLevel

MOST_FOR_A_FIND = 0.5
SPREAD = 0.3
"""Of the first generation, as a share of each parameter's range."""


def search(
    trial: Trial, level: BotLevel, plan: Plan, generations: int, games_each: int, keep: bool
) -> bool:
    """Checks the best values on seeds that the search has not seen. Misses if they win half."""
    start = np.array([each.usual_share for each in plan.parameters.values()])
    bounds = np.array([[0.0, 1.0]] * len(start))
    optimiser = CMA(start, SPREAD, bounds, seed=trial.seed)
    best, best_margin = Variant(plan.name, plan.usual), -np.inf
    for generation in range(generations):
        # A generation shares its seeds, so that luck does not rank it.
        seeds = replace(trial, games=games_each, seed=trial.seed + generation * games_each)
        losses = []
        for _ in range(optimiser.population_size):
            shares = optimiser.ask()
            variant = Variant(plan.name, plan.at(shares))
            results = seeds.meet(variant, [[level]] * games_each)
            margin = statistics.fmean(each.margin for each in results)
            losses.append((shares, -margin))
            if margin >= best_margin:
                best, best_margin = variant, margin
        optimiser.tell(losses)
    fresh = replace(trial, seed=trial.seed + generations * games_each)
    results = fresh.meet(best, [[level]] * trial.games)
    if keep:
        keep_find(trial.game, best)
    searched = generations * optimiser.population_size * games_each
    title = f"{plan.name} {best.values}, the best of {searched} games, v {level}"
    return trial.report(title, results, win_share(results) < MOST_FOR_A_FIND)
