"""How near each base is to falling, and what its owner should be told."""

from typing import NamedTuple

from django.utils.translation import gettext

from game.boards.board import Context
from game.games.shapes.board.phrases import square_name
from game.games.shapes.board.screen import Screen
from game.games.shapes.rules.capture import Grip, can_be_ringed, grip
from game.games.shapes.rules.grid import SIDES, Cell
from game.games.shapes.rules.pieces import FORTS, NAMES, Piece


class Siege(NamedTuple):
    fort: Piece
    seat: int
    """Who will take it, or else its strongest besieger."""
    grip: Grip
    falls: bool
    """As that seat's next turn begins, if nobody does anything."""


def sieges(screen: Screen) -> list[Siege]:
    """Home bases come first."""
    takers, found = _takers(screen), []
    for fort in (piece for piece in screen.view.pieces if piece.kind in FORTS):
        rivals = (seat for seat in range(len(screen.names)) if seat != fort.owner)
        grips = {seat: grip(screen, fort, seat) for seat in rivals}
        seat = takers.get(fort.at, max(grips, key=lambda s: grips[s].held / grips[s].needed))
        if grips[seat].held or fort.at in takers:
            found.append(Siege(fort, seat, grips[seat], fort.at in takers))
    return sorted(found, key=lambda siege: siege.fort.kind != "home")


def _takers(screen: Screen) -> dict[Cell, int]:
    takers: dict[Cell, int] = {}
    for opening in screen.openings:
        for event in opening.captures if opening is screen.next_opening(opening.seat) else ():
            taken = event.at and event.kind != "conquered" and screen.squares[event.at]
            if taken and taken.owner == event.victim:
                takers.setdefault(taken.at, opening.seat)
    return takers


def alerts(screen: Screen, all_sieges: list[Siege]) -> list[Context]:
    said: list[Context] = []
    for siege in all_sieges:
        fort, seat, hold, falls = siege
        what = f"{NAMES[fort.kind]} at {square_name(fort.at)}"
        if fort.owner == screen.seat and falls:
            text = f"Your {what} is under siege! {_way_out(screen, siege)}"
            said.append({"tone": "error", "text": text, "urgent": fort.kind == "home"})
        elif seat == screen.seat and falls:
            text = f"You besiege {screen.whose(fort.owner)} {what}. It falls as your next turn"
            if hold.cramped:
                text += " begins. " + gettext("You must still hold every open square beside it.")
            else:
                text += f" begins, if {hold.needed} are still beside it."
            said.append({"tone": "", "text": text})
        elif screen.seat in (seat, fort.owner) and hold.closed and not screen.next_opening(seat):
            text = f"The siege of the {what} comes too late: it would fall as"
            text += f" {screen.whose(seat)} next turn begins, and there will be none."
            said.append({"tone": "", "text": text})
        if fort.owner == screen.seat and fort.kind == "home" and not falls:
            said += [{"tone": "warning", "text": text} for text in _home_warnings(screen, siege)]
    return said


def _way_out(screen: Screen, siege: Siege) -> str:
    fort, seat, (count, needed, cramped), _ = siege
    stake = "you lose the game" if fort.kind == "home" else "it is captured"
    moment = f"as {screen.whose(seat)} turn begins"
    if count < needed:
        return f"Other captures will close it, and {stake} {moment}."
    if cramped:
        cause = gettext("A rival holds every open square beside it.")
        return f"{cause} " + gettext("Free one of them before that rival's turn begins.")
    move = ", or move it" if fort.kind == "home" else ""
    return f"Destroy {count - needed + 1} of the {count} beside it{move}, or {stake} {moment}."


def _home_warnings(screen: Screen, siege: Siege) -> list[str]:
    """Only of what the rival still has the turns for."""
    home, seat, (count, needed, _), _ = siege
    turns = (seat == screen.turn) + sum(opening.seat == seat for opening in screen.openings)
    sides = (screen.squares.get(at) for at in SIDES[home.at])
    held = sum(bool(piece and piece.owner == seat and piece.captors) for piece in sides)
    dangers = []
    if turns > 1:
        dangers.append(f"has {count} of the {needed} needed to besiege your home base")
    if turns and held > 1 and can_be_ringed(home.at):
        of_what = "" if dangers else " of your home base"
        dangers.append(f"holds {held} sides{of_what}: all 4 take it at once")
    return [f"{screen.name(seat)} {', and '.join(dangers)}."] if dangers else []
