"""The score, and which of its two halves holds it down."""

from django.http import QueryDict

from game.boards.board import Context
from game.games.kisarra.board.charts import ceiling_of, chart_of, race_of, sides_of
from game.games.kisarra.board.phrases import spendable
from game.games.kisarra.board.viewpoint import KisarraViewpoint
from game.games.kisarra.rules.scoring import frag_factor, whole, with_income
from game.games.kisarra.rules.view import Me


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, me = viewpoint.view, viewpoint.view.me
    race = [] if viewpoint.over else race_of(view, viewpoint.names)
    if me is None or viewpoint.reviewing:
        return {"everyone": _everyone(viewpoint), "race": race}
    history = with_income(me.history, over=view.over, seats=1 + len(view.partners))
    joint = view.joint
    return {
        "everyone": _everyone(viewpoint),
        "chart": chart_of(history, ceiling_of([history])) if history else None,
        "me": me,
        "race": race,
        **_parts(me),
        "joint": joint,
        "partners": [(seat, viewpoint.names[seat], it) for seat, it in view.partners.items()],
        "larger": max(joint.collected, joint.frags, 1),
        "frags_limit": joint.frags <= joint.collected,
        "factor": view.frag_factor,
        "last_factor": frag_factor(view.settings, view.turns),
        "history": list(enumerate(history, start=1))[::-1],
    }


def _parts(me: Me) -> Context:
    """Whole kg that add up to the total shown. The stock is the one that Build shows."""
    total, stock = whole(me.collected), spendable(me.stock)
    carried = min(whole(me.collected - me.stock - me.spent_on_supplies), total - stock)
    if me.spent_on_supplies:
        return {"stock": stock, "carried": carried, "spent": total - stock - carried}
    if carried:
        return {"stock": stock, "carried": total - stock, "spent": 0}
    return {"stock": stock, "carried": 0, "spent": 0, "rounding": total - stock}


def _everyone(viewpoint: KisarraViewpoint) -> list[Context]:
    """Best first and on one scale. A view holds these only once the match is over."""
    view, sides = viewpoint.view, list(sides_of(viewpoint.view, viewpoint.names))
    names = {seat: name for seat, _, name in sides}
    histories = {
        seat: with_income(view.histories[seat], over=view.over, seats=len(team))
        for seat, team, _ in sides
        if view.histories and view.histories[seat]
    }
    ceiling = ceiling_of(list(histories.values()))
    return [
        {"seat": seat, "name": names[seat], "chart": chart_of(histories[seat], ceiling)}
        for seat in sorted(histories, key=lambda seat: -histories[seat][-1].score)
    ]
