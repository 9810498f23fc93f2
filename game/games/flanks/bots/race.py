"""The race for the two headquarters: who could bring more to each, by each of the coming turns."""

import numpy as np

from game.engine.ruleset import Seat
from game.games.flanks.bots.doctrine import Doctrine
from game.games.flanks.bots.geography import INDEX, by_region, journeys
from game.games.flanks.bots.intelligence import ascendancy, enemy_garrisons, hideouts, unseen
from game.games.flanks.bots.wargame import TINY, Array, mean_fire, power
from game.games.flanks.rules.regions import FLANKS, HEADQUARTERS, enemy_of
from game.games.flanks.rules.troops import ARMS
from game.games.flanks.rules.view import View

TURNS = np.arange(1, 7)
"""Ahead, counting this one."""
HOME, TARGET = 0, 1

_FEAR = np.array([0.9, 0.85, 0.7, 0.45, 0.2, 0.1])
"""How much a defeat at home counts, by turn. Much can be done about a distant one."""
_HOPE = np.array([0.9, 0.6, 0.35, 0.15, 0.06, 0.02])
_ITS_GUARD_COMES_HOME = 0.75
_ANY_TURN = 0.25
"""The weight of the turns other than the worst, so that even a lost race is run well."""
_WORST_HIDEOUT = 0.6
_TRUST_IN_A_COUNTER = 0.7
_DECISIVENESS = 4
_GAME_WORTH = 400
_MOST_HOPE = 0.9
"""Of a win on points. The less it is, the more a bot will risk its home."""


class Race:
    def __init__(self, view: View, seat: Seat, doctrine: Doctrine) -> None:
        figures, enemy = view.figures, enemy_of(seat)
        self.view, self._health = view, np.array(figures.health, float)
        self._most_firing = len(FLANKS) * np.array(figures.most_firing)
        ends = [INDEX[HEADQUARTERS[side]] for side in (seat, enemy)]
        self._ways = journeys(figures)[ends].transpose(1, 0, 2)[:, :, None]
        """Turns by origin, headquarters, an axis for the turn, and arm."""
        defending, attacking = (mean_fire(figures, flag)[ends[HOME]] for flag in (True, False))
        self._our_fire = np.array([defending, attacking])[:, None]
        theirs = self._their_musters(seat)
        self._their_health = theirs * self._health
        self._their_fire = np.minimum(theirs, self._most_firing) * self._our_fire[::-1]
        turns_left = view.turns - view.turn + 1
        in_mind = min(turns_left, doctrine.foresight) >= TURNS
        self._weights = np.array([_FEAR, _HOPE]) * in_mind
        self._odds = np.array(
            [
                [_WORST_HIDEOUT, 1 - _ITS_GUARD_COMES_HOME],
                [1 - _WORST_HIDEOUT, _ITS_GUARD_COMES_HOME],
            ]
        )[..., None]
        self._lead_needed = int(view.points[seat] <= view.points[enemy])
        """In turns. If both headquarters fall at once, points decide."""
        hope = 0.5 + (_MOST_HOPE - 0.5) * ascendancy(view, seat)
        self._stakes = _GAME_WORTH * np.array([-hope, 1 - hope])

    def in_time(self, regions: list[int] | int, turns: Array | int) -> Array:
        """Whether troops that are in a region after `turns` can be at each headquarters.

        The last axes are headquarters, turn and arm."""
        able: Array = np.asarray(turns)[..., None, None, None] + self._ways[regions]
        return (able <= TURNS[:, None]).astype(np.float64)

    def columns(self, seat: Seat) -> Array:
        """What a seat has on the march, by headquarters, turn and arm."""
        mustered = np.zeros((2, len(TURNS), len(ARMS)))
        for column in self.view.marches:
            if column.seat == seat:
                turns = column.arrives - self.view.turn + 1
                mustered += self.in_time(INDEX[column.goal], turns) * column.troops
        return mustered

    def value(self, ours: Array) -> Array:
        """In points. The last axes of `ours` are headquarters, turn and arm."""
        ours = ours[..., None, :, :, :]
        health, fire = ours * self._health, np.minimum(ours, self._most_firing) * self._our_fire
        mine = power(fire, health, self._their_health)
        theirs = power(self._their_fire, self._their_health, health)
        # An empty headquarters stays with its owner.
        mine[..., HOME, :] += 1
        theirs[..., TARGET, :] += 1
        falls = 1 / (1 + ((mine + TINY) / (theirs + TINY)) ** _DECISIVENESS)
        falls[..., TARGET, :] = 1 - falls[..., TARGET, :]
        chances = (falls * self._odds).sum(axis=-3) * self._weights
        # An enemy that storms has left its home to its guard, and the first to fall ends the game.
        sooner = falls[..., 0, TARGET, : len(TURNS) - self._lead_needed]
        chances[..., HOME, self._lead_needed :] *= 1 - _TRUST_IN_A_COUNTER * sooner
        ending = (1 - _ANY_TURN) * chances.max(axis=-1) + _ANY_TURN / 2 * chances.sum(axis=-1)
        value: Array = ending @ self._stakes
        return value

    def _their_musters(self, seat: Seat) -> Array:
        """By guess, headquarters, turn and arm.

        The first guess has the unseen in their most dangerous hideout, and all slow to go home."""
        view, everywhere = self.view, list(INDEX.values())
        able, marching = self.in_time(everywhere, 0), self.columns(enemy_of(seat))
        guessed = by_region(enemy_garrisons(view, seat))
        likely = (able * guessed[:, None, None]).sum(axis=0) + marching
        seen = by_region(view.troops[enemy_of(seat)])
        worst = (able * seen[:, None, None]).sum(axis=0) + marching
        if places := hideouts(view, seat):
            regions = [INDEX[place.region] for place in places]
            delays = np.array([place.origin is not None for place in places], float)
            lurking = self.in_time(regions, delays) * unseen(view, seat)
            worst += lurking.max(axis=0)
            if all(delays):
                likely += lurking.mean(axis=0)
        worst[TARGET] = guessed[INDEX[HEADQUARTERS[enemy_of(seat)]]] + marching[TARGET]
        worst[TARGET, 3:] = likely[TARGET, :-3]
        return np.array([worst, likely])
