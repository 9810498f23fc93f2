"""How near each base is to falling, and what its owner should be told."""

from typing import NamedTuple

from game.boards.board import Context
from game.games.shapes.board.desk import Desk
from game.games.shapes.board.phrases import square_name
from game.games.shapes.rules.capture import SIEGE, besiegers, can_be_ringed
from game.games.shapes.rules.grid import SIDES, Cell
from game.games.shapes.rules.pieces import FORTS, NAMES, Piece


class Siege(NamedTuple):
    fort: Piece
    seat: int
    """Who will take it, or else its strongest besieger."""
    besiegers: int
    falls: bool
    """As that seat's next turn begins, if nobody does anything."""


def sieges(desk: Desk) -> list[Siege]:
    """Home bases come first."""
    takers, found = _takers(desk), []
    for fort in (piece for piece in desk.view.pieces if piece.kind in FORTS):
        rivals = (seat for seat in range(len(desk.names)) if seat != fort.owner)
        counts = {seat: besiegers(desk, fort.at, seat) for seat in rivals}
        seat = takers.get(fort.at, max(counts, key=counts.__getitem__))
        if counts[seat] or fort.at in takers:
            found.append(Siege(fort, seat, counts[seat], fort.at in takers))
    return sorted(found, key=lambda siege: siege.fort.kind != "home")


def _takers(desk: Desk) -> dict[Cell, int]:
    takers: dict[Cell, int] = {}
    for opening in desk.openings:
        for event in opening.captures if opening is desk.next_opening(opening.seat) else ():
            taken = event.at and event.kind != "conquered" and desk.squares[event.at]
            if taken and taken.owner == event.victim:
                takers.setdefault(taken.at, opening.seat)
    return takers


def alerts(desk: Desk, all_sieges: list[Siege]) -> list[Context]:
    said: list[Context] = []
    for siege in all_sieges:
        fort, seat, count, falls = siege
        what = f"{NAMES[fort.kind]} at {square_name(fort.at)}"
        if fort.owner == desk.seat and falls:
            text = f"Your {what} is under siege! {_way_out(desk, siege)}"
            said.append({"tone": "error", "text": text, "urgent": fort.kind == "home"})
        elif seat == desk.seat and falls:
            text = f"You besiege {desk.whose(fort.owner)} {what}. It falls as your next turn"
            said.append({"tone": "", "text": f"{text} begins, if {SIEGE} are still beside it."})
        elif desk.seat in (seat, fort.owner) and count >= SIEGE and not desk.next_opening(seat):
            text = f"The siege of the {what} comes too late: it would fall as"
            text += f" {desk.whose(seat)} next turn begins, and there will be none."
            said.append({"tone": "", "text": text})
        if fort.owner == desk.seat and fort.kind == "home" and not falls:
            said += [{"tone": "warning", "text": text} for text in _home_warnings(desk, siege)]
    return said


def _way_out(desk: Desk, siege: Siege) -> str:
    fort, seat, count, _ = siege
    stake = "you lose the game" if fort.kind == "home" else "it is captured"
    moment = f"as {desk.whose(seat)} turn begins"
    if count < SIEGE:
        return f"Other captures will close it, and {stake} {moment}."
    move = ", or move it" if fort.kind == "home" else ""
    return f"Destroy {count - SIEGE + 1} of the {count} beside it{move}, or {stake} {moment}."


def _home_warnings(desk: Desk, siege: Siege) -> list[str]:
    """Only of what the rival still has the turns for."""
    home, seat, count, _ = siege
    turns = (seat == desk.turn) + sum(opening.seat == seat for opening in desk.openings)
    sides = (desk.squares.get(at) for at in SIDES[home.at])
    held = sum(bool(piece and piece.owner == seat and piece.captors) for piece in sides)
    dangers = []
    if turns > 1:
        dangers.append(f"has {count} of the {SIEGE} needed to besiege your home base")
    if turns and held > 1 and can_be_ringed(home.at):
        of_what = "" if dangers else " of your home base"
        dangers.append(f"holds {held} sides{of_what}: all 4 take it at once")
    return [f"{desk.name(seat)} {', and '.join(dangers)}."] if dangers else []
