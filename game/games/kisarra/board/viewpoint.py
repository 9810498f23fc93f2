"""A viewer's knowledge of a Kisarra match, as every presenter receives it."""

from game.boards.board import Viewpoint
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.view import View

KisarraViewpoint = Viewpoint[View, Orders, Report]


def draft_of(viewpoint: KisarraViewpoint) -> Orders:
    """A viewer who gives no orders has an empty draft."""
    return viewpoint.draft or Orders()
