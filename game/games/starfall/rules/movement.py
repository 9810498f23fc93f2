"""Moves every fleet, in the order in which they reach stars."""

from heapq import heappop, heappush

from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.events import Arrived, Scouted
from game.games.starfall.rules.figures import EPSILON, Owner
from game.games.starfall.rules.state import Fleet
from game.games.starfall.rules.turn import Turn


def move_fleets(turn: Turn) -> None:
    _Movement(turn).run()


class _Movement:
    """Time runs from 0 to 1 over the turn."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._state = turn, turn.state
        self._arrivals: list[tuple[float, str]] = []
        self._stopped: dict[str | None, set[Owner]] = {}

    def run(self) -> None:
        for id_, fleet in self._state.fleets.items():
            if fleet.star is None:
                self._fly(id_, 0.0)
            elif self._can_go_on(fleet):
                self._depart(id_, 0.0)
            else:
                self._stop(fleet)
        while self._arrivals:
            time, together = self._arrivals[0][0], []
            while self._arrivals and self._arrivals[0][0] <= time + EPSILON:
                together.append(heappop(self._arrivals)[1])
            self._arrive(together, time)

    def _can_go_on(self, fleet: Fleet) -> bool:
        if not fleet.waypoints:
            return False
        assert fleet.star is not None
        return fleet.owner == "probes" or self._turn.chart(fleet.owner).in_range(
            fleet.star, fleet.waypoints[0]
        )

    def _is_held(self, fleet: Fleet) -> bool:
        if fleet.owner == "probes" and fleet.star in self._state.colonies:
            return True
        others = self._stopped.get(fleet.star, ())
        return any(self._turn.at_war(fleet.owner, other) for other in others)

    def _stop(self, fleet: Fleet) -> None:
        fleet.waypoints = []
        self._stopped.setdefault(fleet.star, set()).add(fleet.owner)

    def _depart(self, id_: str, time: float) -> None:
        fleet = self._state.fleets[id_]
        assert fleet.star is not None
        chart = self._turn.chart(fleet.owner)
        fleet.speed = chart.hop_speed(fleet.ships, fleet.star, fleet.waypoints[0]).value
        fleet.star = None
        self._fly(id_, time)

    def _fly(self, id_: str, time: float) -> None:
        fleet = self._state.fleets[id_]
        goal = self._state.stars[fleet.waypoints[0]]
        length, stride = distance(fleet, goal), fleet.speed * (1 - time)
        if length <= stride + EPSILON:
            heappush(self._arrivals, (time + length / fleet.speed, id_))
        else:
            fleet.x += (goal.x - fleet.x) * stride / length
            fleet.y += (goal.y - fleet.y) * stride / length

    def _arrive(self, ids: list[str], time: float) -> None:
        passing = {id_: self._state.fleets[id_] for id_ in ids}
        for fleet in passing.values():
            self._reach(fleet)
        # One that halts may in turn hold another that arrives at the same instant.
        while halting := [
            id_
            for id_, fleet in passing.items()
            if self._is_held(fleet) or not self._can_go_on(fleet)
        ]:
            for fleet in map(passing.pop, halting):
                self._stop(fleet)
                if isinstance(fleet.owner, int) and fleet.star is not None:
                    self._turn.events.append(Arrived(fleet.star, fleet.owner, fleet.ships))
        if time < 1 - EPSILON:
            for id_ in passing:
                self._depart(id_, time)

    def _reach(self, fleet: Fleet) -> None:
        id_, *fleet.waypoints = fleet.waypoints
        fleet.star, fleet.x, fleet.y = id_, self._state.stars[id_].x, self._state.stars[id_].y
        if isinstance(fleet.owner, int):
            player = self._state.players[fleet.owner]
            if id_ not in player.scouted:
                player.scouted = sorted([*player.scouted, id_])
                self._turn.events.append(Scouted(id_, fleet.owner))
