"""Which cells a straight line enters."""

from collections.abc import Container
from math import trunc

from game.games.kisarra.rules.measures import CELL_KM, Point, cell_of

_GRAZE_KM = 1e-6


def cells_on_line(start: Point, end: Point, size: int, stop_at: Container[int] = ()) -> list[int]:
    """In order, up to the first in `stop_at`. Grazing a corner enters every cell there."""
    (from_x, from_y), (to_x, to_y) = start, end
    x, y = trunc(from_x / CELL_KM), trunc(from_y / CELL_KM)
    last_x, last_y = trunc(to_x / CELL_KM), trunc(to_y / CELL_KM)
    if x >= size or y >= size or last_x >= size or last_y >= size:
        (x, y), (last_x, last_y) = cell_of(start, size), cell_of(end, size)
    if x == last_x and y == last_y:
        return []
    if to_x > from_x:
        across, columns, width, to_edge_x = 1, last_x - x, to_x - from_x, (x + 1) * CELL_KM - from_x
    else:
        across, columns, width, to_edge_x = -1, x - last_x, from_x - to_x, x * CELL_KM - from_x
    if to_y > from_y:
        down, rows, height, to_edge_y = size, last_y - y, to_y - from_y, (y + 1) * CELL_KM - from_y
    else:
        down, rows, height, to_edge_y = -size, y - last_y, from_y - to_y, y * CELL_KM - from_y
    # `lag` is negative while the line meets the next column before it meets the next row.
    cell, lag = y * size + x, abs(to_edge_x * height) - abs(to_edge_y * width)
    per_column, per_row, graze = height * CELL_KM, width * CELL_KM, _GRAZE_KM * (width + height)
    cells = []
    while columns or rows:
        if not rows or (columns and lag < -graze):
            cell, columns, lag = cell + across, columns - 1, lag + per_column
        else:
            if columns and lag <= graze:
                cells.append(cell + across)
                if cell + across in stop_at:
                    break
            cell, rows, lag = cell + down, rows - 1, lag - per_row
        cells.append(cell)
        if cell in stop_at:
            break
    return cells


def is_clear(start: Point, end: Point, size: int, obstacles: Container[int]) -> bool:
    cells = cells_on_line(start, end, size, obstacles)
    return not cells or cells[-1] not in obstacles
