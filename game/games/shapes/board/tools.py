"""A piece's actions, sorted under the buttons that offer them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, get_args

from game.boards.wording import counted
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
    hint = "Pick a square. Whatever enemy moves onto a trap is destroyed with it."
    face = Face("trap", "Lay a trap", "t", "trap", hint, "no square can take a trap")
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
    stuck = "there is no square to go to"
    match action:
        case orders.March():
            verb = "Move" if piece.kind == "troop" else "Unload"
            label = f"{verb} {counted(action.troops, 'troop')}"
            hint = "Pick a square to move, join a group, board or attack."
            return Face(f"march{action.troops}", label, str(action.troops), None, hint, stuck)
        case orders.Move():
            return Face("move", "Move", "m", None, "Pick a square.", stuck)
        case orders.Rotate():
            hint = "It swings about the picked square. Pick its other end to swing about that."
            return Face("rotate", "Rotate", "r", None, hint, "it has no empty water to swing onto")
        case orders.Shoot():
            lack = "" if piece.shots else "it has no target in range"
            return Face("fire", "Fire", "f", None, "Pick a target. Every shot hits.", lack)
        case orders.Fly():
            return _flight_face(piece, action)
        case orders.Arm():
            return Face(f"arm{action.plane}", f"Arm plane {action.plane + 1}", "")
        case orders.Produce():
            return _product_face(action.piece)
        case orders.Found():
            hint = "The troops become a base. It takes all your points and ends your turn."
            return Face("found", "Make a base", "b", "base", hint)
        case orders.Advance():
            return Face("advance", "Advance", "a", "advanced")
        case orders.MakeArtillery():
            return Face("artillery", "Artillery", "y", "artillery")
        case orders.MoveHome():
            hint = "Pick an empty square of your territory."
            return Face("home", "Move home", "h", "home", hint, stuck)
        case orders.Paint():
            return Face("paint", "Paint square", "p")


def _product_face(product: Product) -> Face:
    hotkey = str(get_args(Product).index(product) + 1)
    hint = f"Pick {'two squares' if product == 'carrier' else 'a square'} for the new {product}."
    lack = f"this base has no free {'water' if product in SHIPS else 'land'} for a {product}"
    second = "Now pick its other square."
    return Face(product, product.capitalize(), hotkey, product, hint, lack, second)


def _flight_face(piece: Piece, flight: orders.Fly) -> Face:
    which = f" plane {flight.plane + 1}" if piece.planes else ""
    if flight.bomb:
        label = f"Bomb with{which}" if which else "Bomb"
        hint = "Pick a target. Each bomb uses up a troop aboard."
        return Face(f"bomb{flight.plane}", label, "", None, hint, "", "Now pick where to land.")
    hint = "Pick where to land. To bomb, it needs troops aboard and a target in range."
    return Face(f"fly{flight.plane}", f"Fly{which}", "", None, hint, "it has nowhere to land")
