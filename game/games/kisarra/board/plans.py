"""What a seat's partners are shown of its orders."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext

from game.boards.plans import Stroke
from game.games.kisarra.board.build_plan import drafted_build_queue
from game.games.kisarra.board.drafted import drafted_units, drafted_zones
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.rules.measures import centre
from game.games.kisarra.rules.orders import Orders, ZoneOrder, stops_of
from game.games.kisarra.rules.view import Me, View


def plans(view: View, draft: Orders) -> Iterator[Stroke]:
    assert view.me is not None
    zones, worked = drafted_zones(view, draft), dict[str, bool]()
    for own in drafted_units(view, draft).values():
        order, is_new = own.order, own.order_is_new
        points = [own.unit.position, *stops_of(order)]
        if isinstance(order, ZoneOrder):
            worked[order.zone] = worked.get(order.zone, False) or is_new
            xs, ys = zip(*zones[order.zone], strict=True)
            points += [(sum(xs) / len(xs), sum(ys) / len(ys))] if is_new else []
        if is_new or len(set(points)) > 1:
            yield Stroke(points, is_new, str(COMMANDS[order.kind].label) if is_new else "")
    for name, is_new in worked.items():
        yield Stroke(zones[name], is_new or name in draft.zones, closed=True)
    if label := _at_the_base(view.me, draft):
        yield Stroke([centre(view.me.base)], True, label)


def _at_the_base(me: Me, draft: Orders) -> str:
    if draft.surrender:
        return gettext("Surrenders")
    wanted = Counter(draft.build) + Counter(drafted_build_queue(me, draft))
    units = ", ".join(f"{name_of(kind)} ×{count}" for kind, count in wanted.items())
    return units and gettext("Builds %(units)s") % {"units": units}
