"""The build queue and the first orders as they will stand once the draft is sent."""

from collections.abc import Sequence
from itertools import groupby

from game.games.kisarra.board.drafted import drafted_zones
from game.games.kisarra.rules.designs import Kind
from game.games.kisarra.rules.engineering import Purchase, purchase
from game.games.kisarra.rules.measures import EPSILON
from game.games.kisarra.rules.orders import Order, Orders
from game.games.kisarra.rules.rezoning import first_orders_after
from game.games.kisarra.rules.view import Me, View


def drafted_build_queue(me: Me, draft: Orders) -> list[Kind]:
    return list(me.build_queue if draft.build_queue is None else draft.build_queue)


def runs_of(queue: Sequence[Kind]) -> list[list[Kind]]:
    return [list(run) for _, run in groupby(queue)]


def purchase_of(view: View, me: Me, draft: Orders) -> Purchase:
    queue = drafted_build_queue(me, draft)
    return purchase(draft.build, me.designs, me.stock, len(view.own_units), queue)


def affordable(me: Me, bought: Purchase, kind: Kind) -> int:
    """How many more of them the stock pays for in this turn."""
    left = me.stock - bought.cost - bought.queue_cost + EPSILON
    return max(0, int(left / max(me.designs[kind].cost, EPSILON)))


def drafted_first_orders(view: View, me: Me, draft: Orders) -> dict[Kind, Order]:
    return first_orders_after(me.first_orders, draft, drafted_zones(view, draft))
