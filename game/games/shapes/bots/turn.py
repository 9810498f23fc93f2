"""A turn in the making: a copy of the game on which a bot tries its actions by the rules."""

from collections.abc import Callable
from copy import copy
from random import Random

from game.games.shapes.bots.doctrine import Doctrine
from game.games.shapes.bots.roads import roads_of
from game.games.shapes.rules.effects import carry_out
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.legality import bar
from game.games.shapes.rules.orders import Action, Command, March, Move, Trap
from game.games.shapes.rules.pieces import FORTS, Kind, Piece
from game.games.shapes.rules.state import State

GAME_WORTH = 1000
POINTS_PER_SCORE = 2
"""At the end, where an advanced base sets the rate."""
DOUBLING_ROUNDS = 20
"""Points spent early grow, and so a score is worth fewer of them."""
INCOME_PER_ROUND, MOST_FOR_INCOME = 0.55, 12
"""The worth of one more point a turn, which is lost in each turn that makes a base."""


class Turn(Field):
    """Worths are in points."""

    def __init__(self, state: State, doctrine: Doctrine, rng: Random) -> None:
        super().__init__(state)
        self.doctrine, self.rng, self.roads = doctrine, rng, roads_of(state.map)
        self.actions: list[Action] = []
        self.posted: dict[Cell, int] = {}
        """Troops that have a job where they stand."""
        self.reserve = 0
        """Points that it will not spend."""
        self.gained = 0.0
        """What its captures and defences so far are expected to be worth."""
        self.rounds_left = state.settings.rounds - state.round
        self.score_worth: float = POINTS_PER_SCORE * 0.5 ** (self.rounds_left / DOUBLING_ROUNDS)
        self.income_worth = min(MOST_FOR_INCOME, INCOME_PER_ROUND * self.rounds_left)

    @property
    def budget(self) -> int:
        return self.points - self.reserve

    @property
    def at_peace(self) -> bool:
        return self.round <= self.doctrine.truce_share * self.state.settings.rounds

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(len(self.purses)) if seat not in (self.turn, *self.out)]

    @property
    def threats(self) -> list[int]:
        """The rivals that have a turn left."""
        return [seat for seat in self.rivals if self.rounds_left or seat > self.turn]

    def own(self, *kinds: Kind) -> list[Piece]:
        seat = self.turn
        return [each for each in self.squares.values() if each.owner == seat and each.kind in kinds]

    def foes(self, *kinds: Kind) -> list[Piece]:
        seat = self.turn
        return [each for each in self.squares.values() if each.owner != seat and each.kind in kinds]

    def troops_at(self, at: Cell) -> int:
        piece = self.squares.get(at)
        return piece.troops if piece and piece.kind == "troop" and piece.owner == self.turn else 0

    def is_open(self, at: Cell) -> bool:
        """For the bot's troops."""
        return bool(self.troops_at(at)) or not (at in self.squares or at in self.land.water)

    def spare(self, piece: Piece) -> int:
        return 0 if piece.kind == "plane" else max(0, piece.troops - self.posted.get(piece.at, 0))

    def post(self, at: Cell, troops: int) -> None:
        self.posted[at] = max(troops, self.posted.get(at, 0))

    def worth(self, piece: Piece) -> float:
        """To its owner."""
        figures = self.figures[piece.kind]
        if piece.kind == "home":
            return GAME_WORTH
        if piece.kind not in FORTS:
            return (
                figures.cost * (piece.kind != "troop") + self.figures["troop"].cost * piece.troops
            )
        return self.score_worth * figures.score + self.income_worth * figures.income

    def swing(self, piece: Piece) -> float:
        """Of its capture: one side's gain, and the other's loss as far as that counts."""
        claim = 6 * self.score_worth * (piece.at in self.claims)
        return self.worth(piece) + (self.worth(piece) + claim) / max(1, len(self.rivals))

    def do(self, action: Command | Trap) -> bool:
        """False if the rules or the reserve forbid it. A battle raises `Battle`."""
        self.purses[self.turn] -= self.reserve
        barred = bar(self, action)
        self.purses[self.turn] += self.reserve
        if barred:
            return False
        self.actions.append(action)
        foe = isinstance(action, March | Move) and self.squares.get(action.to)
        if foe and foe.owner != self.turn and foe.kind != "trap":
            raise Battle(self)
        carry_out(self, action, self.rng)
        if self.out != self.state.out:
            raise Conquest(self)
        return True

    def fork(self) -> "Turn":
        other = copy(self)
        other.squares, other.posted = dict(self.squares), dict(self.posted)
        other.purses, other.actions, other.events = list(self.purses), list(self.actions), []
        return other

    def attempt(self, errand: Callable[["Turn"], bool], gain: float = 0) -> bool:
        """Does all of the errand, or none of it."""
        trial = self.fork()
        trial.gained += gain
        if done := errand(trial):
            vars(self).update(vars(trial))
        return done


class Interruption(Exception):
    """The plan can go no further than its last action, and the bot must look again."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn


class Battle(Interruption):
    """The last action is not yet played."""


class Conquest(Interruption):
    pass
