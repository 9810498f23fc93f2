"""The players' manual. Its words are in the template, and every figure comes from the rules."""

from typing import get_args

from game.boards.board import Context
from game.boards.wording import percent
from game.games.shapes.board.phrases import kind_name
from game.games.shapes.board.settings_form import USUAL_ROUNDS
from game.games.shapes.rules import pieces
from game.games.shapes.rules.capture import SIEGE
from game.games.shapes.rules.dice import MOST_DICE, odds
from game.games.shapes.rules.field import BASE_INCOME
from game.games.shapes.rules.resolving import MOST_CARRIED
from game.games.shapes.rules.undo import UNDOS_PER_TURN

_ATTACKERS, _DEFENDERS = range(1, pieces.GROUP + 1), range(1, pieces.GROUP + 2)


def context() -> Context:
    return {
        "figures": pieces.FIGURES,
        "figure": {
            "income": BASE_INCOME,
            "carried": MOST_CARRIED,
            "rounds": USUAL_ROUNDS,
            "siege": SIEGE,
            "group": pieces.GROUP,
            "dice": MOST_DICE,
            "shots": pieces.TANK_SHOTS,
            "range": pieces.ARTILLERY_RANGE,
            "planes": pieces.CARRIER_PLANES,
            "undos": UNDOS_PER_TURN,
        },
        "products": [
            (
                kind,
                kind_name(kind),
                pieces.FIGURES[kind],
                kind in pieces.SHIPS,
                kind in pieces.HEAVY,
            )
            for kind in get_args(pieces.Product)
        ],
        "defenders": _DEFENDERS,
        "odds": [(a, [percent(odds(a, d)) for d in _DEFENDERS]) for a in _ATTACKERS],
    }
