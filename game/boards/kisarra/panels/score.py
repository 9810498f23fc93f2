"""The score, and which of its two halves holds it down."""

from django.http import QueryDict

from game.boards.kisarra.sitting import Context, KisarraSitting
from game.rulesets.kisarra.scoring import frag_factor


def context(sitting: KisarraSitting, query: QueryDict) -> Context:
    view, me = sitting.view, sitting.view.me
    if me is None:
        return {}
    return {
        "me": me,
        "carried": max(0.0, me.collected - me.stock - me.spent_on_supplies),
        "larger": max(me.collected, me.frags, 1),
        "frags_limit": me.frags <= me.collected,
        "factor": view.frag_factor,
        "last_factor": frag_factor(view.settings, view.turns),
        "history": list(enumerate(me.history, start=1))[::-1],
    }
