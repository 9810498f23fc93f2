"""Lets settlers through an army that stands in their way."""

from collections.abc import Iterator

from game.games.hotciv.bots.picture import FRONT_STEPS
from game.games.hotciv.bots.tactics import Formation
from game.games.hotciv.rules.land import Cell, Land
from game.games.hotciv.rules.orders import Move


def make_way(formation: Formation) -> Iterator[Move]:
    """Follows the formation's own moves, and uses only the units that those leave standing."""
    picture, goals = formation.picture, formation.goals
    gaps, exits = picture.gaps, picture.land.exits
    standing = {at for at, to in formation.places.items() if at == to and gaps.get(at) != 1}
    idle = {at for at in standing if picture.units[at].type != "settler"}
    closed = {*formation.bodies, *(at for at, gap in gaps.items() if gap < FRONT_STEPS)}

    def is_needed(at: Cell) -> bool:
        """A fort at the front needs a fighter beside its settler."""
        fellows = (cell in idle and gaps.get(cell) == FRONT_STEPS for cell in exits[at])
        return gaps.get(at) == FRONT_STEPS and not any(fellows)

    for settler in (unit for unit in picture.settlers if unit.at in standing):
        if settler in picture.sappers and gaps.get(settler.at) == FRONT_STEPS:
            continue
        steps = goals.steps(settler, settler.at)
        ahead = [at for at in exits[settler.at] if at in idle and goals.steps(settler, at) < steps]
        files = [_file(picture.land, at, idle, closed) for at in ahead if not is_needed(at)]
        if file := min(filter(None, files), key=len, default=None):
            yield from map(Move, [*file[1:], settler.at], file)
            idle -= set(file)
            closed ^= {file[0], settler.at}


def _file(land: Land, start: Cell, idle: set[Cell], closed: set[Cell]) -> list[Cell]:
    """The shortest line of idle units that leads from a free cell to `start`."""
    files, seen = [[start]], {start}
    for file in files:
        for at in land.exits[file[0]]:
            if at not in closed:
                return [at, *file]
            if at in idle and at not in seen:
                seen.add(at)
                files.append([at, *file])
    return []
