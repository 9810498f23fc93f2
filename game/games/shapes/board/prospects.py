"""What a click on each square would do with the tool in hand."""

from dataclasses import dataclass

from game.boards.wording import counted, outlook, percent
from game.games.shapes.board.desk import Desk, query_for
from game.games.shapes.board.fields import fields_of
from game.games.shapes.board.phrases import piece_name, square_name
from game.games.shapes.board.tools import Play, Tool
from game.games.shapes.rules import orders
from game.games.shapes.rules.costs import cost_of
from game.games.shapes.rules.dice import odds
from game.games.shapes.rules.foresight import encounter
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.legality import bar, sentence
from game.games.shapes.rules.pieces import NAMES


@dataclass(frozen=True)
class Prospect:
    kind: str
    """barred, move, join, make, strike, doom or attack."""
    label: str
    play: str = ""
    """Empty for the first of two squares."""
    then: str = ""
    cost: int = 0
    odds: str = ""
    outlook: str = ""


def prospects_of(desk: Desk) -> dict[Cell, Prospect]:
    if desk.tool is None:
        return {}
    prospects = _aimed_with(desk, desk.tool)
    if desk.tool.face.key == "move":
        # A vehicle also offers the squares that only its gun or its riders can reach.
        for other in desk.tools[1:2]:
            for at, prospect in _aimed_with(desk, other).items():
                free = at not in prospects or prospects[at].kind == "barred"
                if free and prospect.kind not in ("barred", "join") and other.face.key != "rotate":
                    prospects[at] = prospect
    return prospects


def _squares_of(action: Play) -> tuple[Cell, ...]:
    """Those that a player picks for it, in order."""
    if isinstance(action, orders.Fly) and action.bomb:
        return action.bomb, action.to
    if isinstance(action, orders.Produce) and action.stern:
        return action.to, action.stern
    return (action.to,) if hasattr(action, "to") else ()


def _aimed_with(desk: Desk, tool: Tool) -> dict[Cell, Prospect]:
    aims = [(action, squares) for action in tool.actions if (squares := _squares_of(action))]
    chosen = [(action, squares[1:]) for action, squares in aims if squares[:-1] == (desk.via,)]
    prospects: dict[Cell, Prospect] = {}
    for action, (at, *later) in chosen or aims:
        if at in prospects and prospects[at].kind != "barred":
            continue
        host = desk.squares.get(at)
        if not (reason := bar(desk, action)):
            prospects[at] = _first(desk, tool, at) if later else _prospect(desk, tool, action, at)
        # A click on one's own piece picks it.
        elif host is None or host.owner != desk.seat:
            label = f"{square_name(at)}: {sentence(reason)}"
            prospects.setdefault(at, Prospect("barred", label, fields_of(action)))
    return prospects


def _first(desk: Desk, tool: Tool, at: Cell) -> Prospect:
    kind = "strike" if at in desk.squares else "make"
    label = f"{tool.face.label} at {square_name(at)}, then pick a second square"
    return Prospect(kind, label, "", query_for(desk.picked, tool, at), tool.cost)


def _prospect(desk: Desk, tool: Tool, action: Play, at: Cell) -> Prospect:
    host, name, cost = desk.squares.get(at), square_name(at), cost_of(desk, action)
    target = f"{desk.whose(host.owner)} {piece_name(host)} at {name}" if host else name
    kind, words, then = "move", f"{tool.face.label} to {name}", query_for(at)
    met = isinstance(action, orders.March | orders.Move) and encounter(desk.view, action)
    if isinstance(action, orders.Trap):
        kind, words, then = "make", f"Lay a trap at {name}", ""
    elif isinstance(action, orders.Produce):
        kind, words = "make", f"New {NAMES[action.piece]} at {name}"
        then = query_for(desk.picked, tool) if action.piece == "troop" else then
    elif isinstance(action, orders.Shoot):
        kind, words, then = "strike", f"Fire at {target}", query_for(desk.picked)
    elif isinstance(action, orders.Fly) and action.bomb:
        kind = "join" if host else "move"
        words = f"Bomb {square_name(action.bomb)} and land at {name}"
    elif met and met.fighters:
        return _attack(action, target, cost, met.fighters)
    elif met:
        kind, words, then = "doom", f"{words}, where a trap destroys it", ""
    elif host:
        kind, words = "join", words if host == desk.piece else f"{tool.face.label} to {target}"
    return Prospect(kind, f"{words}: {counted(cost, 'point')}", fields_of(action), then, cost)


def _attack(action: Play, target: str, cost: int, fighters: tuple[int, int]) -> Prospect:
    chance = odds(*fighters)
    label = f"Attack {target}: {percent(chance)} to win, {counted(cost, 'point')}"
    return Prospect("attack", label, fields_of(action), "", cost, percent(chance), outlook(chance))
