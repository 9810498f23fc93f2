"""A viewer's knowledge of a Kisarra match, as every presenter receives it."""

from game.boards.board import Sitting
from game.rulesets.kisarra.orders import Orders
from game.rulesets.kisarra.report import Report
from game.rulesets.kisarra.view import View

KisarraSitting = Sitting[View, Orders, Report]


def draft_of(sitting: KisarraSitting) -> Orders:
    """A viewer who gives no orders has an empty draft."""
    return sitting.draft or Orders()
