"""A viewpoint together with what its viewer has picked."""

from functools import cached_property

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Viewpoint
from game.boards.places import Places
from game.boards.squares import read_cell, write_cell
from game.games.shapes.board.tools import Tool, tools_of, trap_tool
from game.games.shapes.rules.events import Report
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.foresight import Opening, openings
from game.games.shapes.rules.grid import CELLS, Cell, on_board
from game.games.shapes.rules.legality import free_sites
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.state import View
from game.games.shapes.rules.victory import is_over

ShapesViewpoint = Viewpoint[View, Action, Report]


class Screen(Field):
    """The query has a picked `cell`, a `tool`, and `via`: the first of a tool's two squares."""

    def __init__(self, viewpoint: ShapesViewpoint, query: QueryDict) -> None:
        super().__init__(viewpoint.view)
        self.view, self.seat, self.names = viewpoint.view, viewpoint.seat, viewpoint.names
        self.you, self.reviewing = viewpoint.you, viewpoint.reviewing
        self.places = Places(viewpoint.places, CELLS)
        self.playing = viewpoint.editable
        self.over = viewpoint.over or is_over(self.view)
        self.sites = free_sites(self) if self.playing and not self.round else []
        cell = read_cell(query.get("cell", ""))
        self.picked = cell if cell and on_board(cell) else None
        self.piece = self.squares.get(self.picked) if self.picked else None
        self.commanding = self.playing and self.round > 0
        self.tools: list[Tool] = []
        if self.commanding and self.picked and self.piece and self.piece.owner == self.seat:
            self.tools = tools_of(self, self.picked)
        self.trap = trap_tool(self) if self.commanding else None
        self.tool = self._tool(query.get("tool", ""))
        self.via = read_cell(query.get("via", ""))

    @cached_property
    def openings(self) -> list[Opening]:
        """Two rounds, since a siege takes one turn to lay and falls as the next begins."""
        return [] if self.over else openings(self.view, 2)

    def next_opening(self, seat: int) -> Opening | None:
        return next((opening for opening in self.openings if opening.seat == seat), None)

    def _tool(self, key: str) -> Tool | None:
        if key == "trap":
            return self.trap
        named = (tool for tool in self.tools if tool.face.key == key)
        usable = (tool for tool in self.tools if tool.is_aimed and not tool.obstacle)
        return next(named, None) or next(usable, None) or next(iter(self.tools), None)

    def owned(self, seat: int, thing: str) -> str:
        if seat == self.you:
            # Translators: A piece, such as "tank" or "2 troops". "%(piece)s (yours)" will do.
            return gettext("your %(piece)s") % {"piece": thing}
        return gettext("%(player)s's %(piece)s") % {"player": self.name(seat), "piece": thing}

    def name(self, seat: int) -> str:
        """Isolated, as by <bdi>, since it also goes into labels that hold no markup."""
        return f"\N{FIRST STRONG ISOLATE}{self.names[seat]}\N{POP DIRECTIONAL ISOLATE}"


def query_for(cell: Cell | None, tool: Tool | None = None, via: Cell | None = None) -> str:
    parts = {
        "cell": cell and write_cell(cell),
        "tool": tool and tool.face.key,
        "via": via and write_cell(via),
    }
    return "&".join(f"{name}={value}" for name, value in parts.items() if value)
