"""Judges a formation by three volleys: the bot's attacks to come, the enemy's, and its own again.

No dice are rolled. Each unit is on its cell with some chance, which the attacks wear down.
"""

from bisect import bisect_left
from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import product
from math import exp
from typing import NamedTuple

from game.games.hotciv.bots.picture import GAME_WORTH, Picture
from game.games.hotciv.rules.combat import DIE, base_defence, ground_factor
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.pieces import Unit
from game.games.hotciv.rules.victory import ATTACKS_TO_WIN

OURS, THEIRS = 0, 1
ATTACK_WORTH = 35
"""Of a won attack, in production, where those win the game."""

_RATIOS = sorted(theirs / ours for ours, theirs in product(DIE, DIE))
_LOG_ODDS_OF_ATTACKS = (0, 0.8, 1.8)
_LOG_ODDS_OF_ALL_WEALTH = 1.5
_MOST_CONFIDENCE = 1.0
_LOG_ODDS_OF_MORE_CITIES = 0.8
_LOG_ODDS_OF_MORE_LAND = 2.0
_LEADERS_GREED = 0.3
"""What is left of the worth of units and cities, to a side that has the land to win by."""
_SPARE_WEALTH = 60
_STAYS_IN_REACH = 0.35
"""The enemy may withdraw before the bot's second volley."""
_COMES_TO_HELP = 1.2
"""The support that an attacker gets from friends who move up first."""
_NEGLIGIBLE = 0.03


class Body(NamedTuple):
    attack: int
    defence: int
    worth: float
    fortified: bool
    captures: bool


class Blow(NamedTuple):
    gain: float
    """Expected, in production."""
    start: Cell
    to: Cell
    odds: float


class Skirmish:
    def __init__(self, picture: Picture) -> None:
        self.picture, self.exits = picture, picture.land.exits
        self.dice = picture.settings.combat == "dice"
        foes = [*picture.foes.values(), *picture.recruits]
        self.foes = {foe.at: self.body(foe) for foe in foes}
        self._unborn = self.foes.keys() - picture.foes.keys()
        self.cities = [
            {city.at: picture.city_worth(city.at) for city in picture.homes},
            {at: picture.city_worth(at) for at in picture.prizes},
        ]
        self.ground = {at: ground_factor(picture, at) for at in (*picture.gaps, *picture.cities)}
        self.help = {at: _COMES_TO_HELP * self._has_help(at) for at in self.foes}
        counted = picture.goal == "attacks"
        won = [picture.game.attacks[seat] for seat in (picture.seat, 1 - picture.seat)]
        self._needs = [ATTACKS_TO_WIN - each if counted else 0 for each in won]
        self.points = [(0, GAME_WORTH, ATTACK_WORTH, ATTACK_WORTH)[need] for need in self._needs]
        ours, theirs = picture.might(picture.army), picture.might(picture.foes.values())
        per_production = _LOG_ODDS_OF_ALL_WEALTH / (ours + theirs + _SPARE_WEALTH)
        self.per_production = per_production / 4
        """As a chance of winning."""
        lead = max(-_MOST_CONFIDENCE, min(_MOST_CONFIDENCE, per_production * (ours - theirs)))
        lead += _LOG_ODDS_OF_MORE_CITIES * picture.ahead_at_the_limit
        if picture.has_the_land:
            lead = _LOG_ODDS_OF_MORE_LAND
            self.per_production *= _LEADERS_GREED
        self._chances = [
            [
                1 / (1 + exp(against - lead - mine))
                for against in _LOG_ODDS_OF_ATTACKS[won[THEIRS] :]
            ]
            for mine in _LOG_ODDS_OF_ATTACKS[won[OURS] :]
        ]
        """Of winning, by the further attacks that each side wins."""
        self._values: dict[Hashable, float] = {}
        """A search for a formation meets the same line many times."""

    @property
    def value_at_peace(self) -> float:
        return self._chances[0][0] if self._needs[OURS] else 0.5

    def body(self, unit: Unit) -> Body:
        picture = self.picture
        attack, defence = picture.figures[unit.type].attack, base_defence(picture, unit)
        return Body(
            attack, defence, picture.unit_worth(unit), unit.fortified, unit.type != "settler"
        )

    def _has_help(self, at: Cell) -> bool:
        steps = self.picture.land.steps_to(at)
        return any(steps.get(other) == 2 for other in self.picture.foes)

    def value(
        self, ours: dict[Cell, Body], ready: Collection[Cell], first: Blow | None = None
    ) -> float:
        """The chance of winning, if the `ready` units attack where it pays, after `first`."""
        if first is None:
            line = frozenset(ours.items()), frozenset(ready)
            if line not in self._values:
                self._values[line] = self._play(_Fray(self, ours), ready, 0)
            return self._values[line]
        others = [at for at in ready if at != first.start]
        won, lost = _Fray(self, ours), _Fray(self, ours)
        kills = won.strike(OURS, first._replace(odds=1))
        lost.strike(OURS, first._replace(odds=0))
        value = first.odds * self._play(won, others, kills)
        return value + (1 - first.odds) * self._play(lost, others, 0)

    def blows(self, ours: dict[Cell, Body], ready: Iterable[Cell]) -> list[Blow]:
        """All that the bot could strike now, the most gainful first."""
        fray = _Fray(self, ours)
        return sorted((blow for at in ready for blow in fray.blows(OURS, at)), reverse=True)

    def _play(self, fray: "_Fray", ready: Collection[Cell], kills: float) -> float:
        first = [kills, *fray.volley(OURS, ready, 1)]
        fray.there[THEIRS].update(dict.fromkeys(self._unborn - fray.there[OURS].keys(), 1.0))
        caution = self.picture.doctrine.caution
        reply = fray.volley(THEIRS, list(fray.there[THEIRS]), caution)
        second = fray.volley(OURS, list(fray.there[OURS]), _STAYS_IN_REACH * caution)
        wealth = self.per_production * fray.gained
        if not self._needs[OURS]:
            return 0.5 + wealth
        need, their_need = self._needs
        ours, theirs, again = _tally(first, need), _tally(reply, their_need), _tally(second, need)
        value = undecided = 0.0
        for won, chance in enumerate(ours[:-1]):
            for lost, their_chance in enumerate(theirs[:-1]):
                if both := chance * their_chance:
                    undecided += both
                    value += both * sum(
                        each * (self._chances[won + more][lost] if won + more < need else 1)
                        for more, each in enumerate(again)
                    )
        return ours[-1] + value + undecided * wealth


class _Fray:
    """Both sides' units as the volleys leave them."""

    def __init__(self, skirmish: Skirmish, ours: dict[Cell, Body]) -> None:
        self.skirmish, self.exits = skirmish, skirmish.exits
        self.bodies = [dict(ours), dict(skirmish.foes)]
        self.there = [dict.fromkeys(ours, 1.0), dict.fromkeys(skirmish.picture.foes, 1.0)]
        self.cities = [dict(each) for each in skirmish.cities]
        """What is left of each city's worth to its side."""
        self.gained = 0.0

    def volley(self, side: int, attackers: Collection[Cell], share: float) -> list[float]:
        """Gives each target's chance of falling. An attack is made with the chance `share`."""
        kills: dict[Cell, float] = {}
        enemies, cities = self.there[1 - side].keys(), self.cities[1 - side].keys()
        for at in attackers if share else ():
            if enemies.isdisjoint(self.exits[at]) and cities.isdisjoint(self.exits[at]):
                continue
            best = max(self.blows(side, at), default=None)
            if best and best.gain > 0:
                kills[best.to] = kills.get(best.to, 0) + self.strike(side, best, share)
        return list(kills.values())

    def blows(self, side: int, at: Cell) -> Iterator[Blow]:
        enemies, cities = self.there[1 - side], self.cities[1 - side]
        targets = [to for to in self.exits[at] if to in enemies or to in cities]
        if not targets or (body := self.bodies[side][at]).fortified:
            return
        if self.there[side][at] < _NEGLIGIBLE:
            return
        skirmish = self.skirmish
        support = skirmish.help.get(at, 0) if side == THEIRS else 0
        attack = self._strength(side, at, body.attack + support)
        for to in targets:
            held, city, odds, gain = enemies.get(to, 0), cities.get(to, 0), 1.0, 0.0
            if held:
                target = self.bodies[1 - side][to]
                if skirmish.dice:
                    ratio = attack / self._strength(1 - side, to, target.defence)
                    odds = bisect_left(_RATIOS, ratio) / len(_RATIOS)
                gain = (
                    odds * (skirmish.points[side] + target.worth + city) - (1 - odds) * body.worth
                )
            if odds and (body.captures or to not in cities):
                yield Blow(held * gain + (1 - held) * city, at, to, odds)

    def strike(self, side: int, blow: Blow, share: float = 1) -> float:
        """Gives the chance that it wins an attack."""
        _, at, to, odds = blow
        own, enemies, cities = self.there[side], self.there[1 - side], self.cities[1 - side]
        body, willing, held = self.bodies[side][at], share * own[at], enemies.get(to, 0)
        fights = willing * held
        walks_in = willing * (1 - held) if to in cities else 0
        kills = fights * odds
        gain = -(fights - kills) * body.worth
        if held:
            enemies[to] -= kills
            gain += kills * self.bodies[1 - side][to].worth
        if to in cities:
            taken = (kills + walks_in) * cities[to]
            cities[to] -= taken
            gain += taken
        own[at] -= fights + walks_in
        own[to] = min(1, own.get(to, 0) + kills + walks_in)
        self.bodies[side].setdefault(to, body)
        self.gained += -gain if side else gain
        return kills

    def _strength(self, side: int, at: Cell, base: float) -> float:
        there = self.there[side]
        for cell in self.exits[at]:
            if cell in there:
                base += there[cell]
        return base * self.skirmish.ground.get(at, 1)


def _tally(chances: Iterable[float], most: int) -> list[float]:
    """The chance of each number of successes. The last is of `most` or more."""
    tally = [1.0] + [0.0] * most
    for chance in filter(None, chances):
        for count in range(most - 1, -1, -1):
            moved = tally[count] * chance
            tally[count] -= moved
            tally[count + 1] += moved
    return tally
