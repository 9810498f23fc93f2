"""A viewer's knowledge of a Kisarra match, as every presenter receives it."""

from game.boards.board import Sitting
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.view import View

KisarraSitting = Sitting[View, Orders, Report]


def draft_of(sitting: KisarraSitting) -> Orders:
    """A viewer who gives no orders has an empty draft."""
    return sitting.draft or Orders()
