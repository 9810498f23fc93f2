"""The squares of the board, and its zones and areas."""

from itertools import product

Cell = tuple[int, int]
"""A row and a column, from the north-west corner."""

SIZE, ZONE_SIDE, AREA_SIDE = 16, 8, 4
ZONES = ("north-west", "north-east", "south-west", "south-east")
CELLS: tuple[Cell, ...] = tuple((row, column) for row in range(SIZE) for column in range(SIZE))


def on_board(at: Cell) -> bool:
    return 0 <= at[0] < SIZE and 0 <= at[1] < SIZE


def distance(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def within(centre: Cell, reach: int) -> list[Cell]:
    rows, columns = (range(max(0, x - reach), min(SIZE, x + reach + 1)) for x in centre)
    return list(product(rows, columns))


def in_line(a: Cell, b: Cell) -> bool:
    return a[0] == b[0] or a[1] == b[1]


NEIGHBOURS = {at: tuple(near for near in within(at, 1) if near != at) for at in CELLS}
SIDES = {at: tuple(near for near in NEIGHBOURS[at] if in_line(at, near)) for at in CELLS}


def zone_of(at: Cell) -> int:
    return at[0] // ZONE_SIDE * 2 + at[1] // ZONE_SIDE


def area_of(at: Cell) -> Cell:
    return at[0] // AREA_SIDE, at[1] // AREA_SIDE


def quarter_turns(at: Cell) -> tuple[Cell, ...]:
    (row, column), last = at, SIZE - 1
    return at, (column, last - row), (last - row, last - column), (last - column, row)
