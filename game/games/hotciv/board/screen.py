"""A viewpoint together with what its viewer has picked."""

from django.http import QueryDict

from game.boards.board import Viewpoint
from game.boards.places import Places
from game.boards.squares import read_cell
from game.games.hotciv.rules.events import Report
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.orders import Action
from game.games.hotciv.rules.view import View

CivViewpoint = Viewpoint[View, Action, Report]


class Screen(Field):
    """The query is `cell=ROW,COLUMN`, or `after=ID` for the next unit that can move."""

    def __init__(self, viewpoint: CivViewpoint, query: QueryDict) -> None:
        super().__init__(viewpoint.view)
        self.view, self.seat, self.names = viewpoint.view, viewpoint.seat, viewpoint.names
        self.you, self.reviewing = viewpoint.you, viewpoint.reviewing
        self.places = Places(viewpoint.places, self.land.terrain)
        self.playing = viewpoint.editable
        self.over = viewpoint.over or self.view.ending is not None
        ours = (unit for unit in self.view.units if self.playing and unit.owner == self.seat)
        self.ready = sorted((unit for unit in ours if unit.moves), key=lambda unit: unit.id)
        self.picked = self._picked(query)
        self.unit = self.units.get(self.picked) if self.picked else None
        self.commanded = self.unit if self.unit and self.commands(self.unit.owner) else None
        """The picked unit, if the viewer may give it orders now."""

    def commands(self, owner: int) -> bool:
        return self.playing and owner == self.seat

    def _picked(self, query: QueryDict) -> Cell | None:
        after = query.get("after", "")
        if after.isdecimal() and len(after) < 10 and self.ready:
            return next((unit for unit in self.ready if unit.id > int(after)), self.ready[0]).at
        cell = read_cell(query.get("cell", ""))
        return cell if cell in self.units or cell in self.cities else None
