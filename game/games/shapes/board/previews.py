"""What a click on each square would do with the tool in hand."""

from dataclasses import dataclass

from django.utils.translation import gettext

from game.boards.phrases import translated
from game.boards.wording import outlook, percent
from game.games.shapes.board.fields import fields_of
from game.games.shapes.board.phrases import (
    kind_name,
    piece_name,
    points_in_words,
    square_name,
)
from game.games.shapes.board.screen import Screen, query_for
from game.games.shapes.board.tools import Play, Tool
from game.games.shapes.rules import orders
from game.games.shapes.rules.costs import cost_of
from game.games.shapes.rules.dice import odds
from game.games.shapes.rules.foresight import encounter
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.legality import bar


@dataclass(frozen=True)
class Preview:
    kind: str
    """barred, move, join, make, strike, doom or attack."""
    label: str
    play: str = ""
    """Empty for the first of two squares."""
    then: str = ""
    cost: int = 0
    odds: str = ""
    outlook: str = ""


def previews_of(screen: Screen) -> dict[Cell, Preview]:
    if screen.tool is None:
        return {}
    previews = _aimed_with(screen, screen.tool)
    if screen.tool.face.key == "move":
        # A vehicle also offers the squares that only its gun or its riders can reach.
        for other in screen.tools[1:2]:
            for at, preview in _aimed_with(screen, other).items():
                free = at not in previews or previews[at].kind == "barred"
                if free and preview.kind not in ("barred", "join") and other.face.key != "rotate":
                    previews[at] = preview
    return previews


def _squares_of(action: Play) -> tuple[Cell, ...]:
    """Those that a player picks for it, in order."""
    if isinstance(action, orders.Fly) and action.bomb:
        return action.bomb, action.to
    if isinstance(action, orders.Produce) and action.stern:
        return action.to, action.stern
    return (action.to,) if hasattr(action, "to") else ()


def _aimed_with(screen: Screen, tool: Tool) -> dict[Cell, Preview]:
    aims = [(action, squares) for action in tool.actions if (squares := _squares_of(action))]
    chosen = [(action, squares[1:]) for action, squares in aims if squares[:-1] == (screen.via,)]
    previews: dict[Cell, Preview] = {}
    for action, (at, *later) in chosen or aims:
        if at in previews and previews[at].kind != "barred":
            continue
        host = screen.squares.get(at)
        if not (reason := bar(screen, action)):
            previews[at] = _first(screen, tool, at) if later else _preview(screen, tool, action, at)
        # A click on one's own piece picks it.
        elif host is None or host.owner != screen.seat:
            label = f"{square_name(at)}: {translated(reason)}"
            previews.setdefault(at, Preview("barred", label, fields_of(action)))
    return previews


def _first(screen: Screen, tool: Tool, at: Cell) -> Preview:
    kind = "strike" if at in screen.squares else "make"
    label = gettext("%(action)s at %(square)s, then pick a second square") % {
        "action": tool.face.label,
        "square": square_name(at),
    }
    return Preview(kind, label, "", query_for(screen.picked, tool, at), tool.cost)


def _preview(screen: Screen, tool: Tool, action: Play, at: Cell) -> Preview:
    host, name, cost = screen.squares.get(at), square_name(at), cost_of(screen, action)
    target = name
    if host:
        target = gettext("%(piece)s at %(square)s") % {
            "piece": screen.owned(host.owner, piece_name(host)),
            "square": name,
        }
    kind, words, then = (
        "move",
        gettext("%(action)s to %(place)s") % {"action": tool.face.label, "place": name},
        query_for(at),
    )
    met = isinstance(action, orders.March | orders.Move) and encounter(screen.view, action)
    if isinstance(action, orders.Trap):
        kind, words, then = "make", gettext("Lay a trap at %(square)s") % {"square": name}, ""
    elif isinstance(action, orders.Produce):
        kind, words = (
            "make",
            gettext("New %(piece)s at %(square)s")
            % {"piece": kind_name(action.piece), "square": name},
        )
        then = query_for(screen.picked, tool) if action.piece == "troop" else then
    elif isinstance(action, orders.Shoot):
        kind, words, then = (
            "strike",
            gettext("Fire at %(target)s") % {"target": target},
            query_for(screen.picked),
        )
    elif isinstance(action, orders.Fly) and action.bomb:
        kind = "join" if host else "move"
        words = gettext("Bomb %(target)s and land at %(square)s") % {
            "target": square_name(action.bomb),
            "square": name,
        }
    elif met and met.fighters:
        return _attack(action, target, cost, met.fighters)
    elif met:
        kind, words, then = (
            "doom",
            gettext("%(move)s, where a trap destroys it") % {"move": words},
            "",
        )
    elif host:
        kind, words = (
            "join",
            words
            if host == screen.piece
            else gettext("%(action)s to %(place)s") % {"action": tool.face.label, "place": target},
        )
    return Preview(kind, f"{words}: {points_in_words(cost)}", fields_of(action), then, cost)


def _attack(action: Play, target: str, cost: int, fighters: tuple[int, int]) -> Preview:
    chance = odds(*fighters)
    label = gettext("Attack %(target)s: %(chance)s to win, %(cost)s") % {
        "target": target,
        "chance": percent(chance),
        "cost": points_in_words(cost),
    }
    return Preview("attack", label, fields_of(action), "", cost, percent(chance), outlook(chance))
