"""How near each base is to falling, and what its owner should be told."""

from typing import NamedTuple

from django.utils.translation import gettext

from game.boards.board import Context
from game.games.shapes.board.phrases import kind_name, square_name
from game.games.shapes.board.screen import Screen
from game.games.shapes.rules.capture import Grip, can_be_ringed, grip
from game.games.shapes.rules.grid import SIDES, Cell
from game.games.shapes.rules.pieces import FORTS, Piece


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
        what = gettext("%(piece)s at %(square)s") % {
            "piece": kind_name(fort.kind),
            "square": square_name(fort.at),
        }
        if fort.owner == screen.seat and falls:
            text = (
                gettext("Your %(fort)s is under siege!") % {"fort": what}
                + " "
                + _way_out(screen, siege)
            )
            said.append({"tone": "error", "text": text, "urgent": fort.kind == "home"})
        elif seat == screen.seat and falls:
            target = screen.owned(fort.owner, what)
            if hold.cramped:
                text = gettext(
                    "You besiege %(target)s. It falls as your next turn begins. You must "
                    "still hold every open square beside it."
                ) % {"target": target}
            else:
                text = gettext(
                    "You besiege %(target)s. It falls as your next turn begins, if %(needed)s "
                    "are still beside it."
                ) % {"target": target, "needed": hold.needed}
            said.append({"tone": "", "text": text})
        elif screen.seat in (seat, fort.owner) and hold.closed and not screen.next_opening(seat):
            if seat == screen.you:
                text = gettext(
                    "The siege of the %(fort)s comes too late: it would fall as your next "
                    "turn begins, and there will be none."
                ) % {"fort": what}
            else:
                text = gettext(
                    "The siege of the %(fort)s comes too late: it would fall as %(player)s's "
                    "next turn begins, and there will be none."
                ) % {"fort": what, "player": screen.name(seat)}
            said.append({"tone": "", "text": text})
        if fort.owner == screen.seat and fort.kind == "home" and not falls:
            said += [{"tone": "warning", "text": text} for text in _home_warnings(screen, siege)]
    return said


def _way_out(screen: Screen, siege: Siege) -> str:
    fort, seat, (count, needed, cramped), _ = siege
    player, is_home = screen.name(seat), fort.kind == "home"
    if count < needed and is_home:
        return gettext(
            "Other captures will close it, and you lose the game as %(player)s's turn begins."
        ) % {"player": player}
    if count < needed:
        return gettext(
            "Other captures will close it, and it is captured as %(player)s's turn begins."
        ) % {"player": player}
    if cramped:
        cause = gettext("A rival holds every open square beside it.")
        return f"{cause} " + gettext("Free one of them before that rival's turn begins.")
    excess = count - needed + 1
    if is_home:
        return gettext(
            "Destroy %(excess)s of the %(count)s beside it, or move it, or you lose "
            "the game as %(player)s's turn begins."
        ) % {"excess": excess, "count": count, "player": player}
    return gettext(
        "Destroy %(excess)s of the %(count)s beside it, or it is captured as "
        "%(player)s's turn begins."
    ) % {"excess": excess, "count": count, "player": player}


def _home_warnings(screen: Screen, siege: Siege) -> list[str]:
    """Only of what the rival still has the turns for."""
    home, seat, (count, needed, _), _ = siege
    turns = (seat == screen.turn) + sum(opening.seat == seat for opening in screen.openings)
    sides = (screen.squares.get(at) for at in SIDES[home.at])
    held = sum(bool(piece and piece.owner == seat and piece.captors) for piece in sides)
    player, ringing = screen.name(seat), turns and held > 1 and can_be_ringed(home.at)
    if turns > 1 and ringing:
        return [
            gettext(
                "%(player)s has %(count)s of the %(needed)s needed to besiege your home "
                "base, and holds %(held)s sides: all 4 take it at once."
            )
            % {"player": player, "count": count, "needed": needed, "held": held}
        ]
    if turns > 1:
        return [
            gettext("%(player)s has %(count)s of the %(needed)s needed to besiege your home base.")
            % {"player": player, "count": count, "needed": needed}
        ]
    return (
        [
            gettext("%(player)s holds %(held)s sides of your home base: all 4 take it at once.")
            % {"player": player, "held": held}
        ]
        if ringing
        else []
    )
