"""The strip over the map: stock, score, research, and whatever needs attention."""

from collections.abc import Collection

from django.http import QueryDict

from game.boards.board import Context
from game.games.kisarra.board.build_plan import affordable, drafted_build_queue, purchase_of
from game.games.kisarra.board.charts import race_of
from game.games.kisarra.board.drafted import DraftedUnit, drafted_units
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.panels.build import bill
from game.games.kisarra.board.panels.research import work_in_words
from game.games.kisarra.board.phrases import spendable
from game.games.kisarra.board.trips import forecast_of
from game.games.kisarra.board.troubles import headline_of, trouble_of
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.designs import ARMED, HARVESTERS, KINDS
from game.games.kisarra.rules.engineering import MAX_UNITS
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.research import this_turns_work
from game.games.kisarra.rules.view import Me, View


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, me, draft = viewpoint.view, viewpoint.view.me, draft_of(viewpoint)
    if me is None:
        return {}
    army = drafted_units(view, draft).values()
    idle = sum(own.idle for own in army)
    race = race_of(view, viewpoint.names)
    return {
        "joint": view.joint,
        "me": me,
        "race": race,
        "best_rival": next((runner for runner in race if not runner.is_own), None),
        "unspent": _unspent(view, me, draft) if viewpoint.editable else None,
        "stock": spendable(me.stock),
        **bill(purchase_of(view, me, draft)),
        "frags_limit": view.joint.frags <= view.joint.collected,
        "research": work_in_words(this_turns_work(view, me, draft)),
        "idle": idle if viewpoint.editable else 0,
        "warnings": _warnings(view, draft, army) if viewpoint.editable else [],
        "offers": len(set(view.offers) - set(draft.diplomacy)) if viewpoint.editable else 0,
        "surrendering": draft.surrender,
    }


def _unspent(view: View, me: Me, draft: Orders) -> Context | None:
    """What the stock would buy, unless a queue has a claim on it.

    In the second half of a match, stock that the score needs is not there to be spent."""
    bought = purchase_of(view, me, draft)
    waiting = len(drafted_build_queue(me, draft)) > len(bought.from_queue)
    if waiting or view.turn == view.turns or len(view.own_units) + len(bought.built) >= MAX_UNITS:
        return None
    kinds = [kind for kind in KINDS if kind in me.designs and affordable(me, bought, kind)]
    spare = (
        view.joint.collected - bought.paid - view.joint.frags
        if 2 * view.turn > view.turns
        else me.stock
    )
    if not any(me.designs[kind].cost <= spare for kind in (ARMED | HARVESTERS) & set(kinds)):
        return None
    wares = [
        {"kind": k, "name": name_of(k), "cost": me.designs[k].cost, "icon": icon_of(k, view.seat)}
        for k in kinds
    ]
    return {"kg": spendable(me.stock - bought.paid), "wares": wares}


def _warnings(view: View, draft: Orders, army: Collection[DraftedUnit]) -> list[Context]:
    """One for each kind of trouble, however many units share it."""
    forecast = forecast_of(view, draft)
    troubled: dict[str, list[DraftedUnit]] = {}
    for own in army:
        if trouble := trouble_of(view, forecast, own):
            troubled.setdefault(trouble.outcome, []).append(own)
    return [
        {
            "outcome": outcome,
            "headline": headline_of(outcome, units),
            "ids": ",".join(own.id for own in units),
        }
        for outcome, units in troubled.items()
    ]
