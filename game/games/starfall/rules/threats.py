"""Others' fleets that are heading for the viewer's colonies or fleets."""

from typing import NamedTuple

from game.games.starfall.rules.chart import distance, whole_turns
from game.games.starfall.rules.state import Fleet, Sighting
from game.games.starfall.rules.view import View


class Threat(NamedTuple):
    turns: int
    """Until it arrives. For a fleet that has yet to leave its star, this assumes the base speed."""
    star: str
    id: str
    fleet: Fleet
    hostile: bool
    """False while its owner is at peace with the viewer, or a stranger."""


def threats(view: View) -> list[Threat]:
    """Soonest first. Allies are no threat."""
    if view.seat is None:
        return []
    relations = view.players[view.seat].relations or {}
    held = {id_ for id_, colony in view.colonies.items() if colony.owner == view.seat}
    held |= {f.star for f in view.fleets.values() if f.owner == view.seat and f.star is not None}
    in_sight = {id_: Sighting(view.turn, fleet) for id_, fleet in view.fleets.items()}
    found = []
    for id_, sighting in (view.last_seen | in_sight).items():
        fleet = sighting.fleet
        if fleet.owner == view.seat or not fleet.waypoints or fleet.waypoints[0] not in held:
            continue
        relation = "war" if isinstance(fleet.owner, str) else relations.get(fleet.owner)
        if relation != "alliance":
            star = fleet.waypoints[0]
            time = distance(fleet, view.stars[star]) / fleet.speed - (view.turn - sighting.turn)
            found.append(Threat(whole_turns(time), star, id_, fleet, relation == "war"))
    return sorted(found, key=lambda threat: threat[:3])
