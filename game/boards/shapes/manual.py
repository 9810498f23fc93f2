"""The players' manual. Its words are in the template, and every figure comes from the rules."""

from typing import get_args

from game.boards.board import Context
from game.boards.shapes.settings_form import USUAL_ROUNDS
from game.boards.wording import percent
from game.rulesets.shapes import pieces
from game.rulesets.shapes.capture import SIEGE
from game.rulesets.shapes.dice import MOST_DICE, odds
from game.rulesets.shapes.field import BASE_INCOME
from game.rulesets.shapes.resolving import MOST_CARRIED
from game.rulesets.shapes.undo import UNDOS_PER_TURN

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
            (kind, pieces.FIGURES[kind], kind in pieces.SHIPS, kind in pieces.HEAVY)
            for kind in get_args(pieces.Product)
        ],
        "defenders": _DEFENDERS,
        "odds": [(a, [percent(odds(a, d)) for d in _DEFENDERS]) for a in _ATTACKERS],
    }
