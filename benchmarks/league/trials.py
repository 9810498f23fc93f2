"""The league's measurements. Each prints its results, and says whether it met its target."""

import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from random import Random

from scipy.stats import binomtest

from benchmarks.league.matches import (
    Entrant,
    Fixture,
    Result,
    Runner,
    from_every_seat,
    record,
    win_share,
)
from benchmarks.league.plans import Plan, Variant, finds_of
from game.engine.ruleset import BotLevel

LEAST_AGAINST_A_PLAN = {"hard": 0.7, "expert": 0.85}
LEAST_AGAINST_A_LOWER_LEVEL = {"normal": 0.75, "hard": 0.75, "expert": 0.7}
LEAST_OF_FOUR = 0.5
MOST_OVER_A_FAIR_SHARE = 0.05


@dataclass(frozen=True)
class Trial:
    game: str
    settings: Mapping[str, object]
    games: int
    """For each matchup."""
    seed: int
    run: Runner
    verbose: bool = False

    def meet(self, one: Entrant, fields: Iterable[Sequence[Entrant]]) -> list[Result]:
        """Each field of opponents gets a seed of its own, which `one` plays from every seat."""
        fixtures = (
            fixture
            for seed, others in zip(count(self.seed), fields)
            for fixture in from_every_seat(self.game, self.settings, one, others, seed)
        )
        return self.run(islice(fixtures, self.games))

    def report(self, title: str, results: Sequence[Result], met: bool, detail: str = "") -> bool:
        refusals = [refusal for each in results for refusal in each.refusals]
        seconds = [turn for each in results for turn in each.turn_seconds] or [0.0]
        met = met and not refusals
        print(
            f"{title}: {record(results)}{detail}, {len(refusals)} refused, "
            f"margin {statistics.fmean(each.margin for each in results):+.2f}, "
            f"{statistics.fmean(seconds):.3f} s a turn and {max(seconds):.2f} at most"
            f"{'' if met else '  MISSED'}",
            flush=True,
        )
        if refusals:
            print(f"  refused: {refusals[0]}")
        for each in results:
            if self.verbose and not each.won:
                _, _, entrants, seed, seat = each.fixture
                print(f"  no win in seat {seat} of seed {seed}, {each.steps} steps: {entrants}")
        return met


def against_plans(trial: Trial, level: BotLevel, plans: Sequence[Plan]) -> bool:
    """A plan has its usual values on every other seed, and values drawn by the seed on the rest."""
    least, shares, met = LEAST_AGAINST_A_PLAN.get(level, 0), {}, []
    for plan in plans:
        values = (
            plan.draw(Random(f"{plan.name} {trial.seed + number}")) if number % 2 else plan.usual
            for number in count()
        )
        results = trial.meet(level, ([Variant(plan.name, each)] for each in values))
        usual = [each for each in results if (each.fixture.seed - trial.seed) % 2 == 0]
        shares[plan.name] = win_share(results)
        title, detail = f"{level} v {plan.name}", f" ({record(usual)} with the usual values)"
        met.append(trial.report(title, results, shares[plan.name] >= least, detail))
    for number, find in enumerate(finds_of(trial.game), 1):
        if find.plan in {plan.name for plan in plans}:
            name, results = (
                f"find {number} ({find.plan})",
                trial.meet(level, [[find]] * trial.games),
            )
            shares[name] = win_share(results)
            met.append(trial.report(f"{level} v {name}", results, shares[name] >= least))
    worst = min(shares, key=shares.__getitem__)
    print(f"The worst matchup of {level} is {worst}, at {shares[worst]:.0%}.")
    return all(met)


def between_levels(trial: Trial, higher: BotLevel, lower: BotLevel) -> bool:
    results = trial.meet(higher, [[lower]] * trial.games)
    met = win_share(results) >= LEAST_AGAINST_A_LOWER_LEVEL.get(higher, 0)
    return trial.report(f"{higher} v {lower}", results, met)


def among_four(trial: Trial, level: BotLevel, others: BotLevel) -> bool:
    results = trial.meet(level, [[others] * 3] * trial.games)
    return trial.report(f"{level} v three {others}", results, win_share(results) >= LEAST_OF_FOUR)


def between_equals(trial: Trial, level: BotLevel, seats: int) -> bool:
    """Misses if a seat's share of the decided games is surely too high."""
    seeds = range(trial.seed, trial.seed + trial.games)
    results = trial.run(
        Fixture(trial.game, trial.settings, [level] * seats, each) for each in seeds
    )
    winners = [each.ranks.index(1) for each in results if each.ranks.count(1) == 1]
    met = True
    for seat in range(seats if winners else 0):
        test = binomtest(winners.count(seat), len(winners))
        low, high = test.proportion_ci(method="wilson")
        met = met and low <= 1 / seats + MOST_OVER_A_FAIR_SHARE
        print(f"Seat {seat}: {test.statistic:.1%}, with 95% confidence {low:.1%} to {high:.1%}")
    return trial.report(f"{level} in seat 0 v its equals", results, met)
