"""The moves that a bot has settled on so far."""

from collections.abc import Mapping
from copy import copy
from math import inf
from typing import NamedTuple

from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.rules.chart import Way, distance, origin_of
from game.games.starfall.rules.figures import Ship, Ships
from game.games.starfall.rules.orders import MOST_MOVES, MOST_SHIPS_SPLIT, Move
from game.games.starfall.rules.ships import hulls, without
from game.games.starfall.rules.state import Fleet


class Group(NamedTuple):
    """The ships of one fleet that share a job."""

    id: str
    fleet: Fleet
    ships: Ships


class Plan:
    def __init__(self, picture: Picture) -> None:
        self._empire = picture.empire
        self._free = {id_: fleet.ships for id_, fleet in self._empire.fleets.items()}
        self._unsent = dict(self._free)
        self.moves: list[Move] = []

    def copy(self) -> "Plan":
        other = copy(self)
        other._free, other._unsent, other.moves = (
            dict(self._free),
            dict(self._unsent),
            [*self.moves],
        )
        return other

    def enlist(self, ship: Ship, most: int) -> list[Group]:
        """Takes single ships of a type for a job, those on their own first."""
        groups: list[Group] = []
        for id_ in sorted(self._free, key=lambda id_: sum(self._free[id_].values())):
            while len(groups) < most and self._free[id_].get(ship, 0.0) >= 1:
                groups.append(Group(id_, self._empire.fleets[id_], {ship: 1.0}))
                self._free[id_] = without(self._free[id_], groups[-1].ships)
        return groups

    def enlist_army(self) -> list[Group]:
        """Takes every ship that has no job yet, colony ships aside."""
        groups = []
        for id_, free in self._free.items():
            if ships := without(free, {"colony_ship": inf}):
                groups.append(Group(id_, self._empire.fleets[id_], ships))
        return groups

    def times(self, group: Group) -> dict[str, float]:
        """To each star in reach."""
        fleet = group.fleet
        hop = distance(fleet, self._empire.sky[origin_of(fleet)]) / fleet.speed
        return {star: hop + way.time for star, way in self.ways(group).items()}

    def ways(self, group: Group) -> Mapping[str, Way]:
        return self._empire.chart.ways_from(origin_of(group.fleet), group.ships)

    def send(self, group: Group, star: str) -> None:
        if star == destination(group.fleet) or len(self.moves) >= MOST_MOVES:
            return
        left = self._unsent[group.id] = without(self._unsent[group.id], group.ships)
        split = {ship: min(hulls(count), MOST_SHIPS_SPLIT) for ship, count in group.ships.items()}
        self.moves.append(Move(group.id, star, ships=split if left else None))
