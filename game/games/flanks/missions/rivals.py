"""Plain ways of commanding a side. They use no chance, so a mission is the same each time."""

from collections.abc import Sequence
from random import Random

from game.games.flanks.rules.orders import Deployment, March, Orders, default_orders
from game.games.flanks.rules.regions import HEADQUARTERS, NEIGHBOURS, TOWNS, distance, enemy_of
from game.games.flanks.rules.view import View


def invader(view: View, rng: Random) -> Orders:
    """Marches on the enemy headquarters, and fights in even thirds."""
    assert view.seat is not None
    if view.battles:
        return default_orders(view)
    return _march_on(view, [HEADQUARTERS[enemy_of(view.seat)]])


def drillmaster(view: View, rng: Random) -> Orders:
    """Marches on the enemy's towns, and gives each arm a flank of its own."""
    if not view.battles:
        return _march_on(
            view, [town for town in TOWNS if view.owners[town] not in (view.seat, None)]
        )
    battles = {}
    for name in view.battles:
        infantry, helicopters, armor = view.own[name]
        battles[name] = Deployment(((0, 0, armor), (0, helicopters, 0), (infantry, 0, 0)))
    return Orders(battles=battles)


def _march_on(view: View, goals: Sequence[str]) -> Orders:
    """The guard at headquarters stays."""
    marches = []
    for origin, troops in view.own.items():
        if goals and origin not in HEADQUARTERS:
            ways = (
                (distance(step, goal), view.figures.march_turns(troops, step), step)
                for step in NEIGHBOURS[origin]
                for goal in goals
            )
            marches.append(March(origin, min(ways)[2], troops))
    return Orders(marches=marches)


RIVALS = {"invader": invader, "drillmaster": drillmaster}
