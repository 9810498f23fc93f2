"""Which of an empire's fleets have nothing to do."""

from game.games.starfall.board.voyage import split_index
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import WARSHIPS
from game.games.starfall.rules.state import Fleet
from game.games.starfall.rules.view import View


def _busy(view: View, empire: Empire, fleet: Fleet) -> bool:
    star, player = fleet.star, empire.player
    if star is None or fleet.waypoints:
        return True
    if star not in view.colonies:
        return "colony_ship" in fleet.ships and star in player.colonize
    armed = any(ship in WARSHIPS for ship in fleet.ships)
    return player.relations.get(view.colonies[star].owner) == "war" and (
        (armed and star in player.bombard) or ("transport" in fleet.ships and star in player.invade)
    )


def idle_fleets(view: View, empire: Empire) -> list[str]:
    idle = [id_ for id_, fleet in empire.fleets.items() if not _busy(view, empire, fleet)]
    return sorted(idle, key=lambda id_: (empire.fleets[id_].star, id_))


def gatherable(view: View, empire: Empire, star: str) -> list[str]:
    """The idle fleets that can fly to the star. Colony ships have better things to do."""
    linked = empire.chart.ways_from(star, ())
    return [
        id_
        for id_ in idle_fleets(view, empire)
        if (fleet := empire.fleets[id_]).star in linked
        and fleet.star != star
        and "colony_ship" not in fleet.ships
        and split_index(id_) is None
    ]
