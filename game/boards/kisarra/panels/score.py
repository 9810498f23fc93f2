"""The score, and which of its two halves holds it down."""

from django.http import QueryDict

from game.boards.board import Context
from game.boards.kisarra.charts import ceiling_of, chart_of
from game.boards.kisarra.phrases import spendable
from game.boards.kisarra.sitting import KisarraSitting
from game.rulesets.kisarra.scoring import frag_factor


def context(sitting: KisarraSitting, query: QueryDict) -> Context:
    view, me = sitting.view, sitting.view.me
    if me is None or sitting.reviewing:
        return {"everyone": _everyone(sitting)}
    return {
        "everyone": _everyone(sitting),
        "chart": chart_of(me.history, ceiling_of([me.history])) if me.history else None,
        "me": me,
        "stock": spendable(me.stock),
        "carried": max(0.0, me.collected - me.stock - me.spent_on_supplies),
        "larger": max(me.collected, me.frags, 1),
        "frags_limit": me.frags <= me.collected,
        "factor": view.frag_factor,
        "last_factor": frag_factor(view.settings, view.turns),
        "history": list(enumerate(me.history, start=1))[::-1],
    }


def _everyone(sitting: KisarraSitting) -> list[Context]:
    """Best first and on one scale. A view holds these only once the match is over."""
    histories = {seat: past for seat, past in enumerate(sitting.view.histories) if past}
    ceiling = ceiling_of(list(histories.values()))
    return [
        {"seat": seat, "name": sitting.names[seat], "chart": chart_of(histories[seat], ceiling)}
        for seat in sorted(histories, key=lambda seat: -histories[seat][-1].score)
    ]
