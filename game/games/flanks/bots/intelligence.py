"""Guesses at the enemy's troops, the clouded ones included, and at how the game stands."""

from math import tanh
from typing import NamedTuple

from game.engine.ruleset import Seat
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, enemy_of
from game.games.flanks.rules.scoring import income
from game.games.flanks.rules.state import Garrisons
from game.games.flanks.rules.troops import Troops, less, total, troops_of
from game.games.flanks.rules.view import View

_FIRST_ARMY = total(region.first_troops for region in REGIONS.values() if region.first_owner == 0)
_IN_BATTLE, _NEXT_TO_HOME, _ITS_OWN_HOME = 12, 4, 3
_ON_THE_MARCH = 0.15
_LIKELY_SWING = 9
"""In points a turn."""
_LEAST_GUESS = (1, 0, 0)


class Hideout(NamedTuple):
    """A place where unseen troops may be."""

    region: str
    likelihood: float
    origin: str | None = None
    """Set if they are still marching to the region, from this one."""


def unseen(view: View, seat: Seat) -> Troops:
    """What the usual army lacks after its losses and all in sight must be under the clouds."""
    enemy = enemy_of(seat)
    marching = [column.troops for column in view.marches if column.seat == enemy]
    accounted = total([view.losses[enemy], *view.troops[enemy].values(), *marching])
    return troops_of(max(0, count) for count in less(_FIRST_ARMY, accounted))


def hideouts(view: View, seat: Seat) -> list[Hideout]:
    missing, found = unseen(view, seat), _clouded_garrisons(view, seat)
    if not any(missing) or view.turn == 1:
        return found
    for goal in REGIONS:
        origins = [
            origin
            for origin in NEIGHBOURS[goal]
            if view.owners[origin] == enemy_of(seat) and {origin, goal} & {*view.hidden}
        ]
        if origins and view.figures.march_turns(missing, goal) > 1:
            found.append(Hideout(goal, _ON_THE_MARCH * REGIONS[goal].points, origins[0]))
    return found


def enemy_garrisons(view: View, seat: Seat) -> Garrisons:
    """With the unseen troops shared out over the clouded regions, by likelihood."""
    missing, places = unseen(view, seat), _clouded_garrisons(view, seat)
    whole = sum(place.likelihood for place in places)
    guesses = {
        name: max(_LEAST_GUESS, troops_of(int(count * part / whole) for count in missing), key=sum)
        for name, part, _ in places
    }
    return view.troops[enemy_of(seat)] | guesses


def ascendancy(view: View, seat: Seat) -> float:
    """From -1, if the seat is sure to lose on points, to 1."""
    turns_left = view.turns - view.turn + 1
    ours, theirs = (
        view.points[side] + turns_left / 2 * income(view.owners, side)
        for side in (seat, enemy_of(seat))
    )
    return tanh((ours - theirs) / (_LIKELY_SWING * turns_left))


def _clouded_garrisons(view: View, seat: Seat) -> list[Hideout]:
    return [
        Hideout(name, _likelihood(view, seat, name))
        for name in view.hidden
        if view.owners[name] == enemy_of(seat) or name in view.battles
    ]


def _likelihood(view: View, seat: Seat, region: str) -> int:
    if region in view.battles:
        return _IN_BATTLE
    if region in NEIGHBOURS[HEADQUARTERS[seat]]:
        return _NEXT_TO_HOME
    return _ITS_OWN_HOME if region in HEADQUARTERS else REGIONS[region].points
