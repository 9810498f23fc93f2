"""How near each base is to falling, and what its owner should be told."""

from game.boards.board import Context
from game.boards.shapes.desk import Desk
from game.boards.shapes.phrases import square_name
from game.rulesets.shapes.capture import SIEGE, besiegers
from game.rulesets.shapes.grid import SIDES
from game.rulesets.shapes.pieces import FORTS, NAMES, Piece

Siege = tuple[Piece, int, int]
"""A base or artillery, its strongest besieger, and that seat's count. Home bases come first."""


def sieges(desk: Desk) -> list[Siege]:
    found = []
    for fort in (piece for piece in desk.view.pieces if piece.kind in FORTS):
        rivals = (seat for seat in range(len(desk.names)) if seat != fort.owner)
        count, seat = max((besiegers(desk, fort.at, seat), seat) for seat in rivals)
        if count:
            found.append((fort, seat, count))
    return sorted(found, key=lambda siege: siege[0].kind != "home")


def alerts(desk: Desk, all_sieges: list[Siege]) -> list[Context]:
    said: list[Context] = []
    for fort, seat, count in all_sieges:
        what = f"{NAMES[fort.kind]} at {square_name(fort.at)}"
        if fort.owner == desk.seat and count >= SIEGE:
            stake = "you lose the game" if fort.kind == "home" else "it is captured"
            way_out = ", or move it" if fort.kind == "home" else ""
            text = f"Your {what} is under siege! Destroy {count - SIEGE + 1} of the {count} beside"
            text += f" it{way_out}, or {stake} as {desk.whose(seat)} turn begins."
            said.append({"tone": "error", "text": text, "urgent": fort.kind == "home"})
        elif fort.owner == desk.seat and fort.kind == "home":
            said.append({"tone": "warning", "text": _home_warning(desk, fort, seat, count)})
        elif seat == desk.seat and count >= SIEGE:
            text = f"You besiege {desk.whose(fort.owner)} {what}. It falls as your next turn"
            said.append({"tone": "", "text": f"{text} begins, if {SIEGE} are still beside it."})
    return said


def _home_warning(desk: Desk, home: Piece, seat: int, count: int) -> str:
    sides = (desk.squares.get(at) for at in SIDES[home.at])
    held = sum(bool(piece and piece.owner == seat and piece.captors) for piece in sides)
    text = f"{desk.name(seat)} has {count} of the {SIEGE} needed to besiege your home base"
    return f"{text}, and holds {held} sides: all 4 take it at once." if held > 1 else f"{text}."
