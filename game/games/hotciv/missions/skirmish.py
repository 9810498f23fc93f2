"""A small battlefield from a seed. Turned half round, it is the same for Blue as for Red."""

from random import Random

from game.games.hotciv.rules.land import FOREST, HILLS, MOUNTAIN, OCEAN, PLAINS, Cell
from game.games.hotciv.rules.settings import BLUE, RED

_ROWS, _COLUMNS = 7, 8
_CITY = (3, 0)
_POSTS = ((2, 1), (3, 1), (4, 1), _CITY)
_GROUND = {PLAINS: 11, FOREST: 3, HILLS: 3, MOUNTAIN: 2, OCEAN: 1}


def deal(rng: Random) -> dict[str, object]:
    tiles: dict[Cell, str] = {}
    for row in range(_ROWS):
        for column in range(_COLUMNS // 2):
            at = (row, column)
            [tile] = rng.choices(list(_GROUND), list(_GROUND.values()))
            # The road between the cities is always open.
            is_open = at in _POSTS or (row == _CITY[0] and tile in (MOUNTAIN, OCEAN))
            tiles[at] = tiles[_opposite(at)] = PLAINS if is_open else tile
    army = ["legion", "legion", "archer", rng.choice(["legion", "archer", "settler"])]
    rng.shuffle(army)
    return {
        "map": ["".join(tiles[row, column] for column in range(_COLUMNS)) for row in range(_ROWS)],
        "cities": [{"at": list(at), "owner": seat} for seat, at in _both(_CITY)],
        "units": [
            {"at": list(at), "owner": seat, "type": kind}
            for post, kind in zip(_POSTS, army, strict=True)
            for seat, at in _both(post)
        ],
    }


def _opposite(at: Cell) -> Cell:
    return _ROWS - 1 - at[0], _COLUMNS - 1 - at[1]


def _both(at: Cell) -> list[tuple[int, Cell]]:
    return [(RED, at), (BLUE, _opposite(at))]
