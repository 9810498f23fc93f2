"""The strip over the map: stock, score, research, and whatever needs attention."""

from django.http import QueryDict

from game.boards.kisarra.drafted import drafted_units
from game.boards.kisarra.panels.build import shortfall_kg
from game.boards.kisarra.panels.research import work_in_words
from game.boards.kisarra.phrases import spendable
from game.boards.kisarra.sitting import Context, KisarraSitting, draft_of
from game.rulesets.kisarra.engineering import build_cost


def context(sitting: KisarraSitting, query: QueryDict) -> Context:
    view, me, draft = sitting.view, sitting.view.me, draft_of(sitting)
    if me is None:
        return {}
    idle = sum(own.idle for own in drafted_units(view, draft).values())
    return {
        "me": me,
        "stock": spendable(me.stock),
        "cost": build_cost(draft.build, me.designs),
        "shortfall": shortfall_kg(me, draft),
        "frags_limit": me.frags <= me.collected,
        "research": work_in_words(draft.research or me.default_research),
        "idle": idle if sitting.editable else 0,
        "offers": len(set(view.offers) - set(draft.diplomacy)) if sitting.editable else 0,
        "surrendering": draft.surrender,
    }
