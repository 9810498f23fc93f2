"""A piece's actions, sorted under the buttons that offer them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, get_args

from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext, pgettext

from game.games.shapes.board.phrases import kind_name
from game.games.shapes.rules import orders
from game.games.shapes.rules.costs import cost_of
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import CELLS, Cell
from game.games.shapes.rules.legality import bar, bar_at_any_price, bar_to_paying
from game.games.shapes.rules.offers import commands
from game.games.shapes.rules.pieces import HEAVY, SHIPS, Kind, Piece, Product

Play = orders.Command | orders.Trap
_UNAIMED = orders.Found | orders.Advance | orders.MakeArtillery | orders.Paint | orders.Arm


class Face(NamedTuple):
    key: str
    label: str
    hotkey: str
    icon: Kind | None = None
    hint: str = ""
    lack: str = ""
    """Why no square will do, if the rules' refusals of single squares do not say."""
    second_hint: str = ""


@dataclass
class Tool:
    field: Field
    face: Face
    actions: list[Play]

    @cached_property
    def cost(self) -> int:
        return cost_of(self.field, self.actions[0])

    @property
    def is_aimed(self) -> bool:
        return not isinstance(self.actions[0], _UNAIMED)

    @cached_property
    def obstacle(self) -> str:
        """Why none of its actions can be played, or ""."""
        if any(not bar_at_any_price(self.field, action) for action in self.actions):
            return bar_to_paying(self.field, self.cost)
        return self.face.lack or bar(self.field, self.actions[0])


def trap_tool(field: Field) -> Tool:
    hint = gettext("Pick a square. Whatever enemy moves onto a trap is destroyed with it.")
    face = Face(
        "trap", gettext("Lay a trap"), "t", "trap", hint, gettext("No square can take a trap.")
    )
    return Tool(field, face, [orders.Trap(at) for at in CELLS])


def tools_of(field: Field, at: Cell) -> list[Tool]:
    piece = field.squares[at]
    tools: dict[str, Tool] = {}
    for action in commands(field, at):
        if piece.kind == "base" and isinstance(action, orders.Produce) and action.piece in HEAVY:
            continue
        face = _face(piece, action)
        tools.setdefault(face.key, Tool(field, face, [])).actions.append(action)
    return list(tools.values())


def _face(piece: Piece, action: orders.Command) -> Face:
    stuck = gettext("There is no square to go to.")
    match action:
        case orders.March():
            count = action.troops
            label = (
                ngettext("Move %(count)s troop", "Move %(count)s troops", count) % {"count": count}
                if piece.kind == "troop"
                else ngettext("Unload %(count)s troop", "Unload %(count)s troops", count)
                % {"count": count}
            )
            hint = gettext("Pick a square to move, join a group, board or attack.")
            return Face(f"march{action.troops}", label, str(action.troops), None, hint, stuck)
        case orders.Move():
            return Face(
                "move", pgettext("verb", "Move"), "m", None, gettext("Pick a square."), stuck
            )
        case orders.Rotate():
            hint = gettext(
                "It swings about the picked square. Pick its other end to swing about that."
            )
            return Face(
                "rotate",
                gettext("Rotate"),
                "r",
                None,
                hint,
                gettext("It has no empty water to swing onto."),
            )
        case orders.Shoot():
            lack = "" if piece.shots else gettext("It has no target in range.")
            return Face(
                "fire",
                pgettext("verb", "Fire"),
                "f",
                None,
                gettext("Pick a target. Every shot hits."),
                lack,
            )
        case orders.Fly():
            return _flight_face(piece, action)
        case orders.Arm():
            return Face(
                f"arm{action.plane}",
                gettext("Arm plane %(number)s") % {"number": action.plane + 1},
                "",
            )
        case orders.Produce():
            return _product_face(action.piece)
        case orders.Found():
            hint = gettext("The troops become a base. It takes all your points and ends your turn.")
            return Face("found", gettext("Make a base"), "b", "base", hint)
        case orders.Advance():
            return Face("advance", pgettext("upgrade a base", "Advance"), "a", "advanced")
        case orders.MakeArtillery():
            return Face("artillery", gettext("Artillery"), "y", "artillery")
        case orders.MoveHome():
            hint = gettext("Pick an empty square of your territory.")
            return Face("home", gettext("Move home"), "h", "home", hint, stuck)
        case orders.Paint():
            return Face("paint", gettext("Paint square"), "p")


def _product_face(product: Product) -> Face:
    hotkey = str(get_args(Product).index(product) + 1)
    name = kind_name(product)
    hint = (
        gettext("Pick two squares for the new %(piece)s.") % {"piece": name}
        if product == "carrier"
        else gettext("Pick a square for the new %(piece)s.") % {"piece": name}
    )
    lack = (
        gettext("This base has no free water for a %(piece)s.") % {"piece": name}
        if product in SHIPS
        else gettext("This base has no free land for a %(piece)s.") % {"piece": name}
    )
    second = gettext("Now pick its other square.")
    return Face(product, capfirst(name), hotkey, product, hint, lack, second)


def _flight_face(piece: Piece, flight: orders.Fly) -> Face:
    number = flight.plane + 1
    if flight.bomb:
        label = (
            gettext("Bomb with plane %(number)s") % {"number": number}
            if piece.planes
            else pgettext("verb", "Bomb")
        )
        hint = gettext("Pick a target. Each bomb uses up a troop aboard.")
        return Face(
            f"bomb{flight.plane}", label, "", None, hint, "", gettext("Now pick where to land.")
        )
    hint = gettext("Pick where to land. To bomb, it needs troops aboard and a target in range.")
    label = gettext("Fly plane %(number)s") % {"number": number} if piece.planes else gettext("Fly")
    return Face(f"fly{flight.plane}", label, "", None, hint, gettext("It has nowhere to land."))
