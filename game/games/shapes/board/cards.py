"""The cards beside the map: the turn, the claim, the picked piece and the scores."""

from game.boards.board import Context
from game.boards.wording import counted
from game.games.shapes.board.desk import Desk, query_for
from game.games.shapes.board.fields import fields_of
from game.games.shapes.board.phrases import piece_name, square_name
from game.games.shapes.board.prospects import Prospect
from game.games.shapes.board.tokens import token
from game.games.shapes.board.tools import Tool
from game.games.shapes.rules.capture import SIEGE
from game.games.shapes.rules.dice import MOST_DICE
from game.games.shapes.rules.grid import ZONES, Cell, zone_of
from game.games.shapes.rules.legality import sentence
from game.games.shapes.rules.orders import Claim
from game.games.shapes.rules.pieces import ARTILLERY_RANGE, FORTS, TANK_SHOTS, Piece
from game.games.shapes.rules.undo import bar_to_undo
from game.games.shapes.rules.victory import is_conquered, is_over, scores

_COSTS_IN_WORDS = {"found": "all", "paint": "1 troop"}


def turn_card(desk: Desk) -> Context | None:
    if desk.trap is None:
        return None
    own = [piece.at for piece in desk.view.pieces if piece.owner == desk.seat]
    following = own[(own.index(desk.picked) + 1) % len(own)] if desk.picked in own else own[0]
    opening = desk.next_opening(desk.turn)
    return {
        "points": desk.points,
        "carried": opening and opening.kept,
        "income": opening and opening.points - opening.kept,
        "last": desk.round == desk.view.settings.rounds,
        "no_undo": bar_to_undo(desk.view),
        "trap": _button(desk, desk.trap),
        "advice": _advice(desk.trap) if desk.tool is desk.trap else None,
        "next": query_for(following),
    }


def claim_card(desk: Desk) -> Context | None:
    if not desk.sites:
        return None
    if desk.picked is None or desk.picked not in desk.sites:
        return {"site": None}
    return {
        "site": square_name(desk.picked),
        "zone": ZONES[zone_of(desk.picked)],
        "port": desk.land.is_shore(desk.picked),
        "play": fields_of(Claim(desk.picked)),
    }


def piece_card(desk: Desk, prospects: dict[Cell, Prospect]) -> Context | None:
    piece, tool = desk.piece, desk.tool
    if piece is None or desk.picked is None:
        return None
    in_hand = tool if tool and tool is not desk.trap else None
    founding = in_hand and in_hand.face.key == "found" and not in_hand.obstacle
    return {
        "token": token(piece),
        "title": f"{desk.whose(piece.owner)} {piece_name(piece)}",
        "square": square_name(desk.picked),
        "about": _about(desk, piece),
        "buttons": [_button(desk, each) for each in desk.tools],
        "advice": in_hand and _advice(in_hand, desk.via),
        "confirm": fields_of(in_hand.actions[0]) if in_hand and founding else "",
        "half_given": bool(in_hand and desk.via),
        "attacks": [each for each in prospects.values() if each.kind == "attack"],
    }


def _advice(tool: Tool, via: Cell | None = None) -> Context:
    hint = (via and tool.face.second_hint) or tool.face.hint
    text = sentence(tool.obstacle) if tool.obstacle else hint
    return {"text": text, "barred": bool(tool.obstacle)}


def _button(desk: Desk, tool: Tool) -> Context:
    at_once = not (tool.is_aimed or tool.obstacle or tool.face.key == "found")
    cell = None if tool is desk.trap else desk.picked
    return {
        "face": tool.face,
        "cost": _COSTS_IN_WORDS.get(tool.face.key, tool.cost),
        "obstacle": tool.obstacle and sentence(tool.obstacle),
        "in_hand": tool is desk.tool,
        "play": fields_of(tool.actions[0]) if at_once else "",
        "then": query_for(cell, None if at_once or tool is desk.tool is desk.trap else tool),
    }


def _about(desk: Desk, piece: Piece) -> str:
    figures, facts = desk.figures[piece.kind], []
    if piece.kind == "trap":
        return "Destroys the first enemy that moves onto it."
    if figures.income:
        facts.append(f"earns {counted(figures.income, 'point')} a turn")
    if piece.kind == "artillery":
        facts.append(f"fires {ARTILLERY_RANGE} squares along a row or column")
    if piece.kind == "tank":
        facts.append(f"{counted(TANK_SHOTS - piece.shots, 'shot')} left this turn")
    if figures.reach > 1:
        facts.append(f"moves up to {figures.reach} squares")
    dice = min(piece.fighters, MOST_DICE)
    defence = f"defends with {dice} {'die' if dice == 1 else 'dice'}"
    facts.append(f"falls to {SIEGE} besiegers" if piece.kind in FORTS else defence)
    return sentence(", ".join(facts))


def scores_card(desk: Desk) -> Context:
    view, totals = desk.view, scores(desk)
    if is_conquered(view):
        goal = f"{desk.name(desk.turn)} has the last home base, and wins."
    elif is_over(view):
        goal = "The last round is over, and the scores decide."
    elif desk.over:
        goal = "Play stopped before the last round was over."
    else:
        goal = f"Take every home base, or lead on score after round {view.settings.rounds}."
    rows = [
        {
            "seat": seat,
            "name": name,
            "in_turn": seat == desk.turn and not desk.over,
            "out": seat in view.out,
            "income": desk.income(seat),
            "saved": view.points[seat],
            "score": totals[seat],
        }
        for seat, name in enumerate(desk.names)
    ]
    return {"goal": goal, "rows": rows}
