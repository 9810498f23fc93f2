"""A piece as a drawing: its shape, and small circles and triangles for its cargo."""

from math import atan2, degrees

from game.boards.board import Context
from game.boards.squares import centre
from game.games.shapes.rules.pieces import Kind, Piece

HOLDS: dict[Kind, tuple[int, int]] = {
    "boat": (0, -8),
    "car": (0, 0),
    "plane": (0, 11),
    "carrier": (0, 10),
}
"""The middle of the row in which riders sit."""
RIDER_SPACING, BERTH_SPACING = 16, 54


def token(piece: Piece) -> Context:
    x, y = centre(piece.at)
    place = f"translate({x} {y})"
    if piece.stern:
        (top, left), (bottom, right) = sorted(piece.cells)
        far_x, far_y = centre(piece.stern)
        turned = degrees(atan2(bottom - top, right - left))
        place = f"translate({(x + far_x) // 2} {(y + far_y) // 2}) rotate({turned:.0f})"
    hold = HOLDS.get(piece.kind)
    return {
        "id": piece.id,
        "owner": piece.owner,
        "place": place,
        "shape": f"troop-{piece.troops}" if piece.kind == "troop" else piece.kind,
        "riders": [(hold[0] + x, hold[1]) for x in _row(piece.troops, RIDER_SPACING)]
        if hold
        else [],
        "planes": list(zip(_row(len(piece.planes), BERTH_SPACING), piece.planes, strict=True)),
    }


def _row(count: int, spacing: int) -> list[int]:
    return [(2 * index - count + 1) * spacing // 2 for index in range(count)]
