"""The cards beside the map: the turn, the claim, the picked piece and the scores."""

from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext, pgettext_lazy

from game.boards.board import Context
from game.boards.phrases import translated
from game.boards.wording import later
from game.games.shapes.board.fields import fields_of
from game.games.shapes.board.phrases import (
    piece_name,
    square_name,
    troops_in_words,
    zone_name,
)
from game.games.shapes.board.previews import Preview
from game.games.shapes.board.screen import Screen, query_for
from game.games.shapes.board.tokens import token
from game.games.shapes.board.tools import Tool
from game.games.shapes.rules.capture import SIEGE
from game.games.shapes.rules.dice import MOST_DICE
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.orders import Claim
from game.games.shapes.rules.pieces import ARTILLERY_RANGE, FORTS, TANK_SHOTS, Piece
from game.games.shapes.rules.undo import bar_to_undo
from game.games.shapes.rules.victory import is_conquered, is_over, scores

_COSTS_IN_WORDS = {
    "found": pgettext_lazy("of one's points", "all"),
    "paint": later(lambda: troops_in_words(1)),
}


def turn_card(screen: Screen) -> Context | None:
    if screen.trap is None:
        return None
    own = [piece.at for piece in screen.view.pieces if piece.owner == screen.seat]
    following = own[(own.index(screen.picked) + 1) % len(own)] if screen.picked in own else own[0]
    opening = screen.next_opening(screen.turn)
    return {
        "points": screen.points,
        "carried": opening and opening.kept,
        "income": opening and opening.points - opening.kept,
        "last": screen.round == screen.view.settings.rounds,
        "no_undo": translated(bar_to_undo(screen.view)),
        "trap": _button(screen, screen.trap),
        "advice": _advice(screen.trap) if screen.tool is screen.trap else None,
        "next": query_for(following),
    }


def claim_card(screen: Screen) -> Context | None:
    if not screen.sites:
        return None
    if screen.picked is None or screen.picked not in screen.sites:
        return {"site": None}
    return {
        "site": square_name(screen.picked),
        "zone": zone_name(screen.picked),
        "port": screen.land.is_shore(screen.picked),
        "play": fields_of(Claim(screen.picked)),
    }


def piece_card(screen: Screen, previews: dict[Cell, Preview]) -> Context | None:
    piece, tool = screen.piece, screen.tool
    if piece is None or screen.picked is None:
        return None
    in_hand = tool if tool and tool is not screen.trap else None
    founding = in_hand and in_hand.face.key == "found" and not in_hand.obstacle
    return {
        "token": token(piece),
        "title": screen.owned(piece.owner, piece_name(piece)),
        "square": square_name(screen.picked),
        "via": screen.via and square_name(screen.via),
        "about": _about(screen, piece),
        "buttons": [_button(screen, each) for each in screen.tools],
        "advice": in_hand and _advice(in_hand, screen.via),
        "confirm": fields_of(in_hand.actions[0]) if in_hand and founding else "",
        "half_given": bool(in_hand and screen.via),
        "attacks": [each for each in previews.values() if each.kind == "attack"],
    }


def _advice(tool: Tool, via: Cell | None = None) -> Context:
    hint = (via and tool.face.second_hint) or tool.face.hint
    text = translated(tool.obstacle) if tool.obstacle else hint
    return {"text": text, "barred": bool(tool.obstacle)}


def _button(screen: Screen, tool: Tool) -> Context:
    at_once = not (tool.is_aimed or tool.obstacle or tool.face.key == "found")
    cell = None if tool is screen.trap else screen.picked
    return {
        "face": tool.face,
        "cost": _COSTS_IN_WORDS.get(tool.face.key, tool.cost),
        "obstacle": tool.obstacle and translated(tool.obstacle),
        "in_hand": tool is screen.tool,
        "play": fields_of(tool.actions[0]) if at_once else "",
        "then": query_for(cell, None if at_once or tool is screen.tool is screen.trap else tool),
    }


def _about(screen: Screen, piece: Piece) -> str:
    figures, facts = screen.figures[piece.kind], []
    if piece.kind == "trap":
        return gettext("Destroys the first enemy that moves onto it.")
    if figures.income:
        facts.append(
            ngettext(
                "earns %(count)s point a turn", "earns %(count)s points a turn", figures.income
            )
            % {"count": figures.income}
        )
    if piece.kind == "artillery":
        facts.append(
            ngettext(
                "fires %(count)s square along a row or column",
                "fires %(count)s squares along a row or column",
                ARTILLERY_RANGE,
            )
            % {"count": ARTILLERY_RANGE}
        )
    if piece.kind == "tank":
        facts.append(
            ngettext(
                "%(count)s shot left this turn",
                "%(count)s shots left this turn",
                TANK_SHOTS - piece.shots,
            )
            % {"count": TANK_SHOTS - piece.shots}
        )
    if figures.reach > 1:
        facts.append(
            ngettext("moves up to %(count)s square", "moves up to %(count)s squares", figures.reach)
            % {"count": figures.reach}
        )
    dice = min(piece.fighters, MOST_DICE)
    defence = ngettext("defends with %(count)s die", "defends with %(count)s dice", dice) % {
        "count": dice
    }
    facts.append(
        ngettext("falls to %(count)s besieger", "falls to %(count)s besiegers", SIEGE)
        % {"count": SIEGE}
        if piece.kind in FORTS
        else defence
    )
    return capfirst(", ".join(facts)) + "."


def scores_card(screen: Screen) -> Context:
    view, totals = screen.view, scores(screen)
    if is_conquered(view):
        goal = gettext("%(player)s has the last home base, and wins.") % {
            "player": screen.name(screen.turn)
        }
    elif is_over(view):
        goal = gettext("The last round is over, and the scores decide.")
    elif screen.over:
        goal = gettext("Play stopped before the last round was over.")
    else:
        goal = gettext("Take every home base, or lead on score after round %(rounds)s.") % {
            "rounds": view.settings.rounds
        }
    rows = [
        {
            "seat": seat,
            "name": name,
            "in_turn": seat == screen.turn and not screen.over,
            "out": seat in view.out,
            "income": screen.income(seat),
            "saved": view.points[seat],
            "score": totals[seat],
        }
        for seat, name in enumerate(screen.names)
    ]
    return {"goal": goal, "rows": rows}
