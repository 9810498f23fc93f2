"""The factory: the player's designs, and what this turn's order costs."""

import math

from django.http import QueryDict

from game.boards.board import Context
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.phrases import ROLES, figures, spendable
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.designs import KINDS, TYPE_OF
from game.games.kisarra.rules.engineering import MAX_UNITS, Purchase, purchase
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.orders import MAX_BUILD, Orders
from game.games.kisarra.rules.projects import NAMES
from game.games.kisarra.rules.scoring import score_of
from game.games.kisarra.rules.view import Me, View


def purchase_of(view: View, me: Me, draft: Orders) -> Purchase:
    return purchase(draft.build, me.designs, me.stock, len(view.own_units))


def bill(bought: Purchase) -> Context:
    return {
        "cost": bought.cost,
        "shortfall": math.ceil(bought.shortfall_kg - EPSILON),
        "over_limit": bought.over_limit,
        "most_units": MAX_UNITS,
    }


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    me, draft = viewpoint.view.me, draft_of(viewpoint)
    if me is None:
        return {}
    bought = purchase_of(viewpoint.view, me, draft)
    cost = bought.cost
    left = spendable(me.stock - cost)
    paid = 0 if bought.shortfall_kg else cost

    def score_after(spent: float) -> int:
        return score_of(max(0.0, me.collected - spent), me.frags)

    return {
        "me": me,
        "collected_after": me.collected - paid,
        "score_after": score_after(paid),
        "headroom": spendable(max(0.0, me.collected - paid - me.frags)),
        "stock": spendable(me.stock),
        **bill(bought),
        "left": left,
        "most": MAX_BUILD,
        "designs": [
            {
                "kind": kind,
                "name": NAMES[kind],
                "role": ROLES[TYPE_OF[kind]],
                "icon": icon_of(kind, viewpoint.view.seat),
                "cost": me.designs[kind].cost,
                "affordable": me.designs[kind].cost <= me.stock - cost + EPSILON,
                "figures": figures(me.designs[kind], viewpoint.view.catalogue[kind]),
                "score_lost": score_after(cost) - score_after(cost + me.designs[kind].cost),
                "count": draft.build.get(kind, 0),
            }
            for kind in KINDS
            if kind in me.designs and kind != "depot"
        ],
    }
