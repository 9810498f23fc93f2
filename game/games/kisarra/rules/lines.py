"""Which cells a straight line enters."""

from collections.abc import Container

from game.games.kisarra.rules.measures import CELL_KM, Point, cell_of

_GRAZE_KM = 1e-6


def cells_on_line(start: Point, end: Point, size: int, stop_at: Container[int] = ()) -> list[int]:
    """In order, up to the first in `stop_at`. Grazing a corner enters every cell there."""
    (x, y), (last_x, last_y) = cell_of(start, size), cell_of(end, size)
    if x == last_x and y == last_y:
        return []
    cell, columns, rows = y * size + x, abs(last_x - x), abs(last_y - y)
    dx, dy = end[0] - start[0], end[1] - start[1]
    across, next_x = (1, x + 1) if dx > 0.0 else (-1, x)
    down, next_y = (size, y + 1) if dy > 0.0 else (-size, y)
    # `lag` is negative while the line meets the next column before it meets the next row.
    lag = abs((next_x * CELL_KM - start[0]) * dy) - abs((next_y * CELL_KM - start[1]) * dx)
    width, height = abs(dx), abs(dy)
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
