"""Games that start from a drawing of the board's north-west corner.

A square is `.` for land or `~` for water, followed by its piece, if it has one: a letter, in upper
case for seat 0 and lower case for seat 1, and then its troops. `T` alone is one troop.
"""

import re
from random import Random

import pytest

from game.engine.codec import plain
from game.engine.errors import IllegalOrdersError
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import SIZE
from game.games.shapes.rules.orders import End
from game.games.shapes.ruleset import RULESET

LETTERS = {
    "t": "troop",
    "v": "boat",
    "c": "car",
    "k": "tank",
    "p": "plane",
    "w": "carrier",
    "x": "trap",
    "b": "base",
    "a": "advanced",
    "y": "artillery",
    "h": "home",
}
SPARE_HOMES = ((15, 0), (15, 15), (15, 5), (15, 10))


def drawn(picture, seats=2, *, extra=(), owned=(), **position):
    """A carrier also covers the square to its east. `owned` is the territory of seat 0."""
    rows, pieces = [["."] * SIZE for _ in range(SIZE)], list(extra)
    for row, line in enumerate(picture.strip().splitlines()):
        for column, square in enumerate(line.split()):
            water, letter, troops = re.fullmatch(r"(~?)\.?([A-Za-z]?)(\d?)", square).groups()
            rows[row][column] = water or "."
            if kind := LETTERS.get(letter.lower()):
                piece = {"kind": kind, "owner": int(letter.islower()), "at": [row, column]}
                piece["troops"] = int(troops or kind == "troop")
                pieces.append(piece | ({"stern": [row, column + 1]} if kind == "carrier" else {}))
    for seat in range(seats):
        if not any(piece["kind"] == "home" and piece["owner"] == seat for piece in pieces):
            pieces.append({"kind": "home", "owner": seat, "at": SPARE_HOMES[seat]})
    ground = ["".join(".0"[(r, c) in owned] for c in range(SIZE)) for r in range(SIZE)]
    return {"map": ["".join(row) for row in rows], "ground": ground, "pieces": pieces} | position


class Dice:
    def __init__(self, rolls):
        self.rolls = list(rolls)

    def choice(self, faces):
        return self.rolls.pop(0)


class Game:
    def __init__(self, picture=None, seats=2, *, points=20, saved=0, rounds=40, **position):
        """Seat 0 has `points` to spend, and each other seat has carried `saved` over."""
        settings = RULESET.parse_settings({"rounds": rounds}, seats)
        if picture is None:
            self.state = RULESET.start(settings, seats, Random(1))
            return
        if points is not None:
            position["points"] = [points] + [saved] * (seats - 1)
        raw = drawn(picture, seats, **position)
        self.state = RULESET.from_position(settings, seats, raw, Random(1))

    @property
    def view(self):
        return RULESET.view(self.state, self.state.turn)

    @property
    def field(self):
        return Field(self.state)

    @property
    def points(self):
        return self.field.points

    def play(self, *actions, dice=()):
        rng = Dice(dice)
        for action in actions:
            orders = {self.state.turn: RULESET.parse_orders(self.view, plain(action))}
            resolution = RULESET.resolve(self.state, orders, rng)
            self.state, self.report = resolution.state, resolution.record
        assert rng.rolls == []
        return self

    def next_round(self):
        return self.play(*[End()] * (len(self.state.points) - len(self.state.out)))

    def refusal(self, action):
        with pytest.raises(IllegalOrdersError) as refused:
            RULESET.parse_orders(self.view, plain(action))
        return refused.value.cause.lower().removesuffix(".")

    def at(self, row, column):
        piece = self.field.squares.get((row, column))
        if piece is None:
            return "."
        [letter] = (letter for letter, kind in LETTERS.items() if kind == piece.kind)
        troops = piece.troops if piece.troops > (piece.kind == "troop") else ""
        return f"{letter if piece.owner else letter.upper()}{troops}"

    def row(self, row, length):
        return " ".join(self.at(row, column) for column in range(length))


def melee():
    """Both seats have nearly every kind of piece, within reach of each other."""
    picture = """
        H  .  T3 ~V2 ~  ~  ~v1 t2 h
        .  K  t  ~   ~  ~  ~x  .  .
        Y  C1 T  ~   ~  ~  ~   T  k
        A  P2 c2 ~   ~  ~w1 ~  p1 a
        B  X  t3 T   .  x  .   .  y
    """
    ship = {"kind": "carrier", "owner": 0, "at": (2, 3), "stern": (2, 4), "troops": 2}
    owned = [(row, column) for row in range(6) for column in range(2)]
    return Game(picture, points=40, owned=owned, claims=[(4, 0)], extra=[ship | {"planes": [1, 0]}])
