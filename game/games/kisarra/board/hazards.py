"""The ground that the player's own units know to be under an enemy's guns."""

from typing import NamedTuple

import numpy as np

from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.measures import Point, clock
from game.games.kisarra.rules.minds.danger import Danger
from game.games.kisarra.rules.state import Knowledge, Player, Research
from game.games.kisarra.rules.view import Me, View


class _Enemy(NamedTuple):
    id: str
    kind: Kind
    position: Point
    health: float


def dangerous_cells(view: View, me: Me) -> list[int]:
    """Those that a paranoid Harvester shuns, by the same reckoning as its own."""
    knowledge = Knowledge(
        last_seen=[],
        betirium=[],
        contacts=view.contacts,
        shell_hits=view.shell_hits,
        ranges=view.ranges,
    )
    player = Player(
        base=me.base,
        stock=me.stock,
        research=Research(found=[], completed=[], project_turns={}),
        designs=me.designs,
        knowledge=knowledge,
        peace=me.peace,
    )
    enemies = [
        _Enemy(id_, unit.kind, unit.position, unit.health)
        for id_, unit in view.units.items()
        if unit.owner != view.seat and unit.owner not in me.peace
    ]
    danger = Danger(player, view.catalogue, len(view.map))
    danger.meet(enemies)
    danger.advance(clock(view.turn + view.over))
    covered = danger.covers(np.arange(len(view.map) ** 2), "paranoid")
    cells: list[int] = np.flatnonzero(covered).tolist()
    return cells
