"""The factory: the player's designs, and what this turn's order costs."""

import math

from django.http import QueryDict

from game.boards.board import Context
from game.games.kisarra.board.build_plan import (
    affordable,
    drafted_build_queue,
    drafted_first_orders,
    purchase_of,
    runs_of,
)
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.phrases import ROLES, figures, order_in_words, spendable
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.designs import KINDS, TYPE_OF, Kind
from game.games.kisarra.rules.engineering import MAX_UNITS, Purchase
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.orders import MAX_BUILD
from game.games.kisarra.rules.scoring import score_of
from game.games.kisarra.rules.view import Me


def bill(bought: Purchase) -> Context:
    return {
        "cost": bought.cost + bought.queue_cost,
        "shortfall": math.ceil(bought.shortfall_kg - EPSILON),
        "over_limit": bought.over_limit,
        "most_units": MAX_UNITS,
    }


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    me, draft = viewpoint.view.me, draft_of(viewpoint)
    if me is None:
        return {}
    bought = purchase_of(viewpoint.view, me, draft)
    cost, queue = bought.cost + bought.queue_cost, drafted_build_queue(me, draft)
    first_orders = drafted_first_orders(viewpoint.view, me, draft)
    left = spendable(me.stock - cost)
    paid, joint = bought.paid, viewpoint.view.joint

    def score_after(spent: float) -> int:
        return score_of(max(0.0, joint.collected - spent), joint.frags)

    return {
        "me": me,
        "joint": joint,
        "collected_after": joint.collected - paid,
        "score_after": score_after(paid),
        "headroom": spendable(max(0.0, joint.collected - paid - joint.frags)),
        "stock": spendable(me.stock),
        **bill(bought),
        "left": left,
        "most": MAX_BUILD,
        "queue": _queue(me, queue, bought),
        "designs": [
            {
                "kind": kind,
                "name": name_of(kind),
                "role": ROLES[TYPE_OF[kind]],
                "icon": icon_of(kind, viewpoint.view.seat),
                "cost": me.designs[kind].cost,
                "affordable": affordable(me, bought, kind) > 0,
                "figures": figures(me.designs[kind], viewpoint.view.catalogue[kind]),
                "score_lost": score_after(cost) - score_after(cost + me.designs[kind].cost),
                "count": draft.build.get(kind, 0) + queue.count(kind),
                "first_order": order_in_words(first_orders[kind]) if kind in first_orders else "",
            }
            for kind in KINDS
            if kind in me.designs and kind != "depot"
        ],
    }


def _queue(me: Me, queue: list[Kind], bought: Purchase) -> list[Context]:
    """Each run of one kind, with the Betirium that has yet to come in before all of it is paid."""
    rows: list[Context] = []
    paid_for, wanting = len(bought.from_queue), bought.paid - bought.queue_cost - me.stock
    for run in runs_of(queue):
        wanting += me.designs[run[0]].cost * len(run)
        now, paid_for = min(paid_for, len(run)), max(0, paid_for - len(run))
        kg = max(0, math.ceil(wanting - EPSILON))
        rows.append({"name": name_of(run[0]), "count": len(run), "now": now, "wanting": kg})
    return rows
