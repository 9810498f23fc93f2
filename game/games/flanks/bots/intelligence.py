"""A guess at the enemy's troops, the clouded ones included, from public facts."""

from game.engine.ruleset import Seat
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, REGIONS, enemy_of
from game.games.flanks.rules.state import Garrisons
from game.games.flanks.rules.troops import less, total, troops_of
from game.games.flanks.rules.view import View

_FIRST_ARMY = total(region.first_troops for region in REGIONS.values() if region.first_owner == 0)
_IN_BATTLE, _NEXT_TO_HOME = 6, 8
_LEAST_GUESS = (1, 0, 0)


def enemy_garrisons(view: View, seat: Seat) -> Garrisons:
    """What the usual army lacks after its losses and all in sight must be under the clouds."""
    enemy = enemy_of(seat)
    marching = [column.troops for column in view.marches if column.seat == enemy]
    accounted = total([view.losses[enemy], *view.troops[enemy].values(), *marching])
    missing = [max(0, count) for count in less(_FIRST_ARMY, accounted)]
    likelihoods = {
        name: _likelihood(view, seat, name)
        for name in view.hidden
        if view.owners[name] == enemy or name in view.battles
    }
    whole = sum(likelihoods.values())
    guesses = {
        name: max(_LEAST_GUESS, troops_of(count * part // whole for count in missing), key=sum)
        for name, part in likelihoods.items()
    }
    return view.troops[enemy] | guesses


def _likelihood(view: View, seat: Seat, region: str) -> int:
    if region in view.battles:
        return _IN_BATTLE
    return _NEXT_TO_HOME if region in NEIGHBOURS[HEADQUARTERS[seat]] else REGIONS[region].points
