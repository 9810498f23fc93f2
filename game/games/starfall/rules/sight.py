"""What lies inside each seat's vision."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from game.engine.ruleset import Seat
from game.games.starfall.rules.chart import Spot
from game.games.starfall.rules.diplomacy import allies_of
from game.games.starfall.rules.figures import COLONY_VISION, EPSILON, FLEET_VISION, Owner
from game.games.starfall.rules.state import State
from game.games.starfall.rules.view import View

_BATCH = 64


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Sight(NamedTuple):
    stars: set[str]
    fleets: list[str]
    """Sorted, because the state's order tells their age."""
    colonies: list[str]
    """Those whose presence shows."""


def _circles(world: State | View, owners: set[Owner]) -> list[Circle]:
    stars = [world.stars[id_] for id_, colony in world.colonies.items() if colony.owner in owners]
    fleets = [fleet for fleet in world.fleets.values() if fleet.owner in owners]
    return [
        *(Circle(star.x, star.y, COLONY_VISION) for star in stars),
        *(Circle(fleet.x, fleet.y, FLEET_VISION) for fleet in fleets),
    ]


def vision_circles(view: View) -> list[Circle]:
    """An ally's colony at a star that the viewer has not scouted sees too, but is not shown."""
    if view.seat is None:
        return []
    relations = view.players[view.seat].relations or {}
    return _circles(view, {view.seat, *(s for s in relations if relations[s] == "alliance")})


def _covered(spots: list[Spot], circles: list[Circle]) -> list[bool]:
    """In batches, since a table of every fleet against every other can outgrow the memory."""
    spot_x, spot_y = np.array([spot.x for spot in spots]), np.array([spot.y for spot in spots])
    lit = np.zeros(len(spots), dtype=bool)
    for first in range(0, len(circles), _BATCH):
        dark = ~lit if first else slice(None)
        batch = np.fromiter(chain.from_iterable(circles[first : first + _BATCH]), float)
        x, y, radius = batch[0::3, None], batch[1::3, None], batch[2::3, None]
        dx, dy = x - spot_x[dark], y - spot_y[dark]
        lit[dark] = (dx * dx + dy * dy <= (radius + EPSILON) ** 2).any(axis=0)
    seen: list[bool] = lit.tolist()
    return seen


def sight_of(state: State, seat: Seat) -> Sight:
    player = state.players[seat]
    circles = _circles(state, {seat, *allies_of(player)}) if player.alive else []
    if not circles:
        return Sight(set(), [], [])
    seen = _covered([*state.stars.values(), *state.fleets.values()], circles)
    stars = {id_ for id_, shows in zip(state.stars, seen, strict=False) if shows}
    fleets = zip(state.fleets, seen[len(state.stars) :], strict=True)
    return Sight(
        stars,
        sorted(id_ for id_, shows in fleets if shows),
        sorted(stars.intersection(state.colonies, player.scouted)),
    )
