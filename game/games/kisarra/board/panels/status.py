"""The strip over the map: stock, score, research, and whatever needs attention."""

from collections.abc import Collection

from django.http import QueryDict

from game.boards.board import Context
from game.games.kisarra.board.drafted import DraftedUnit, drafted_units
from game.games.kisarra.board.panels.build import bill, purchase_of
from game.games.kisarra.board.panels.research import work_in_words
from game.games.kisarra.board.phrases import spendable
from game.games.kisarra.board.research_plan import this_turns_work
from game.games.kisarra.board.trips import forecast_of
from game.games.kisarra.board.troubles import trouble_of
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.view import View


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, me, draft = viewpoint.view, viewpoint.view.me, draft_of(viewpoint)
    if me is None:
        return {}
    army = drafted_units(view, draft).values()
    idle = sum(own.idle for own in army)
    return {
        "me": me,
        "stock": spendable(me.stock),
        **bill(purchase_of(view, me, draft)),
        "frags_limit": me.frags <= me.collected,
        "research": work_in_words(this_turns_work(view, me, draft)),
        "idle": idle if viewpoint.editable else 0,
        "warnings": _warnings(view, draft, army) if viewpoint.editable else [],
        "offers": len(set(view.offers) - set(draft.diplomacy)) if viewpoint.editable else 0,
        "surrendering": draft.surrender,
    }


def _warnings(view: View, draft: Orders, army: Collection[DraftedUnit]) -> list[Context]:
    """One for each kind of trouble, however many units share it."""
    forecast = forecast_of(view, draft)
    troubled: dict[str, list[DraftedUnit]] = {}
    for own in army:
        if trouble := trouble_of(view, forecast, own):
            troubled.setdefault(trouble.headline, []).append(own)
    return [
        {
            "who": units[0].name if len(units) == 1 else f"{len(units)} units",
            "headline": headline,
            "ids": ",".join(own.id for own in units),
        }
        for headline, units in troubled.items()
    ]
