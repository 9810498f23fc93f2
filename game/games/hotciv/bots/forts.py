"""Forts: cities that settlers found at the front, for fighters to step into in the same turn."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.games.hotciv.bots.goals import Goals
from game.games.hotciv.bots.picture import FRONT_STEPS, Picture
from game.games.hotciv.bots.skirmish import Skirmish
from game.games.hotciv.bots.tactics import Formation, best_of, formations
from game.games.hotciv.rules.combat import ground_factor
from game.games.hotciv.rules.foresight import state_of
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.orders import Act, Action, Move
from game.games.hotciv.rules.resolving import resolve

CALM_ROUNDS, RISK_PER_ROUND, MOST_RISK = 50, 0.001, 0.06
"""The chance of winning that a bot with less room gives up, in time, to push its forts forward."""


class Fort(NamedTuple):
    settler: Cell
    site: Cell
    guard: Cell

    @property
    def actions(self) -> list[Action]:
        walk = [Move(self.settler, self.site)] if self.settler != self.site else []
        return [*walk, Act(self.site), Move(self.guard, self.site)]


def fort_run(without: Formation) -> list[Action]:
    """Forts beside the enemy if they beat this formation, or else a step short of it."""
    picture, rng = without.picture, without.rng
    late = 0 if picture.has_the_land else max(0, picture.game.round - CALM_ROUNDS)
    risk = min(RISK_PER_ROUND * late, MOST_RISK)
    for gap in (FRONT_STEPS,) if picture.can_yield else (1, FRONT_STEPS):
        forts = list(_forts(picture, gap))
        run = [action for fort in forts for action in fort.actions]
        if run and _gain(_formation_after(picture, run, rng)) + risk >= _gain(without):
            return run
    return []


def _forts(picture: Picture, gap: int) -> Iterator[Fort]:
    """As many as can be manned at once, the strongest first."""
    exits, gaps = picture.land.exits, picture.gaps
    guards = {
        unit.at: picture.figures[unit.type].attack
        for unit in picture.army
        if unit.moves and unit.type != "settler"
        if unit.at not in picture.cities or gaps.get(unit.at, gap + 1) > gap
    }
    forts = [
        Fort(settler.at, site, guard)
        for settler in picture.settlers
        for site in (settler.at, *exits[settler.at])
        if gaps.get(site) == gap and site not in picture.cities
        if site == settler.at or (settler.moves and site not in picture.units)
        for guard in exits[site]
        if guard in guards
    ]

    def merit(fort: Fort) -> tuple[int, int]:
        targets = (at for at in exits[fort.site] if at in picture.foes)
        cover = min((ground_factor(picture, at) for at in targets), default=0)
        friends = sum(at in guards for at in exits[fort.site])
        return guards[fort.guard] - cover + friends, gaps.get(fort.guard, FRONT_STEPS + 2)

    used: set[Cell] = set()
    for fort in sorted(forts, key=merit, reverse=True):
        if used.isdisjoint(fort):
            used.update(fort)
            yield fort


def _formation_after(picture: Picture, run: list[Action], rng: Random) -> Formation:
    state = state_of(picture.game)
    for action in run:
        state = resolve(state, {picture.seat: action}, rng).state
    after = picture.foresee(state, picture.doctrine)
    return best_of(formations(Skirmish(after), Goals(after, rng), rng))


def _gain(formation: Formation) -> float:
    return formation.fighting_value() - formation.skirmish.value_at_peace
