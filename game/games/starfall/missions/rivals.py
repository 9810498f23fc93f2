"""Plain ways of ruling an empire. They use no chance, so a mission is the same each time."""

from random import Random

from game.games.starfall.rules.figures import WARSHIPS, Relation
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.view import View


def agreeable(view: View, rng: Random) -> Orders:
    """Answers each stance with the same."""
    stances = {seat: each.stance for seat, each in enumerate(view.players) if each.stance}
    return Orders(stances=stances)


def bully(view: View, rng: Random) -> Orders:
    """Keeps its stances, but offers an alliance to anyone whose warships hold one of its stars."""
    stances: dict[int, Relation] = {}
    for fleet in view.fleets.values():
        colony = view.colonies.get(fleet.star or "")
        is_armed = any(ship in WARSHIPS for ship in fleet.ships)
        is_foreign = fleet.owner != view.seat and colony and colony.owner == view.seat
        if isinstance(fleet.owner, int) and is_armed and is_foreign:
            defenders = (each for each in view.fleets.values() if each.owner == view.seat)
            if not any(each.star == fleet.star for each in defenders):
                stances[fleet.owner] = "alliance"
    return Orders(stances=stances)


RIVALS = {"agreeable": agreeable, "bully": bully}
