"""The game as a bot sorts it, once for each action."""

from collections.abc import Iterator
from functools import cached_property

from game.games.shapes.bots.distances import Distances, to_goals
from game.games.shapes.bots.doctrine import Doctrine
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import NEIGHBOURS, SIDES, Cell, distance
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.pieces import BASES, FORTS, GROUP, Kind, Piece
from game.games.shapes.rules.state import View

ALARM = 3
"""Enemy troops this near a base call for a guard each, and an enemy base for a group."""
ALARMS: dict[Kind, int] = {"boat": 5, "car": 7}

Ideas = Iterator[Action]
"""In order of preference. The commander plays the first that is legal."""


class Picture(Field):
    def __init__(self, view: View, doctrine: Doctrine) -> None:
        super().__init__(view)
        self.doctrine = doctrine
        self.ours = [piece for piece in view.pieces if piece.owner == self.turn]
        self.theirs = [piece for piece in view.pieces if piece.owner != self.turn]
        [self.home] = self.own("home")
        self.walls = frozenset(piece.at for piece in view.pieces if piece.kind in FORTS)
        self.goals = tuple(piece.at for piece in self.theirs if piece.kind in FORTS)
        self.ahead: Distances = to_goals(view.map, self.goals, self.walls)
        self.groups = sorted(self.own("troop"), key=lambda group: self.ahead[group.at])
        self.rounds_left = view.settings.rounds - view.round

    def own(self, *kinds: Kind) -> list[Piece]:
        return [piece for piece in self.ours if piece.kind in kinds]

    def foe_at(self, at: Cell) -> Piece | None:
        piece = self.squares.get(at)
        return piece if piece and piece.owner != self.turn else None

    def troops_at(self, at: Cell) -> int:
        piece = self.squares.get(at)
        return piece.troops if piece and piece.kind == "troop" and piece.owner == self.turn else 0

    def has_room(self, at: Cell, troops: int = 1) -> bool:
        if at in self.squares:
            return 0 < self.troops_at(at) <= GROUP - troops
        return at not in self.land.water

    @cached_property
    def musters(self) -> list[tuple[Cell, Cell]]:
        """Each base with each square on which it can raise a troop, the foremost first."""
        pairs = [(base.at, at) for base in self.own(*BASES) for at in NEIGHBOURS[base.at]]
        free = [pair for pair in pairs if self.has_room(pair[1])]
        return sorted(free, key=lambda pair: (self.ahead[pair[1]], -self.troops_at(pair[1])))

    def threat_to(self, at: Cell) -> int:
        near = [foe for foe in self.theirs if distance(foe.at, at) <= ALARMS.get(foe.kind, ALARM)]
        return sum(GROUP if foe.kind in BASES else foe.troops for foe in near)

    @cached_property
    def spare_guards(self) -> dict[Cell, int]:
        """For each base that needs guards, home first. Negative when it is short of them."""
        spare, doctrine = {}, self.doctrine
        for base in (self.home, *self.own("advanced", "base")):
            wanted = min(self.threat_to(base.at), doctrine.outpost_guards)
            if base.kind == "home":
                wanted = min(max(doctrine.guards, self.threat_to(base.at)), doctrine.most_guards)
            if wanted:
                spare[base.at] = sum(map(self.troops_at, NEIGHBOURS[base.at])) - wanted
        return spare

    @cached_property
    def sentries(self) -> int:
        """Groups on the home base's sides. With none, a ring could take it with no warning."""
        return sum(bool(self.troops_at(at)) for at in SIDES[self.home.at])

    def spare(self, group: Piece) -> int:
        if group.at in SIDES[self.home.at] and self.sentries == 1:
            return max(0, min(group.troops - 1, self.spare_guards[self.home.at]))
        guarded = (spare for at, spare in self.spare_guards.items() if at in NEIGHBOURS[group.at])
        return max(0, min([group.troops, *guarded]))
