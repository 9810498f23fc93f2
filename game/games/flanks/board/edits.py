"""One posted change to a draft. Each leaves a draft that can be sent, by moving the difference."""

from collections.abc import Callable, Mapping

from django.http import QueryDict
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from game.boards.posted import Posted, number_in
from game.engine.codec import plain
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.sentences import sentence
from game.games.flanks.board.routes import Route, marches_of, on_offer, routes_from, unsplit
from game.games.flanks.rules.lines import in_thirds, line_of, massed, on_best_ground
from game.games.flanks.rules.orders import HIGHEST_RETREAT_AT, Deployment, Orders
from game.games.flanks.rules.regions import (
    CENTRE,
    FLANK_NAMES,
    LEFT,
    RIGHT,
    check_border,
    region_named,
)
from game.games.flanks.rules.state import Line
from game.games.flanks.rules.troops import ARM_NAMES, Troops, troops_of
from game.games.flanks.rules.view import View

SPLITS = {
    "thirds": gettext_lazy("Even thirds"),
    "ground": gettext_lazy("Best ground"),
    "left": gettext_lazy("Mass left"),
    "centre": gettext_lazy("Mass centre"),
    "right": gettext_lazy("Mass right"),
}
_MAKES_ROOM = {LEFT: (CENTRE, RIGHT), CENTRE: (RIGHT, LEFT), RIGHT: (CENTRE, LEFT)}
"""So that typing a row from left to right gives exactly what is typed."""


def edit(view: View, draft: Orders, fields: QueryDict) -> object:
    return plain(_EDITS[Posted(fields).choice("do", _EDITS)](view, draft, fields))


def _count(fields: QueryDict, name: str, most: int) -> int:
    """A blank is none, and too many is all."""
    number = number_in(name, fields.get(name, "").strip() or "0")
    if number < 0 or not number.is_integer():
        raise MalformedOrdersError(name, sentence("give a whole number, 0 or more"))
    return min(int(number), most)


def _border(view: View, fields: QueryDict) -> tuple[str, str]:
    origin, goal = (
        region_named(fields.get(name, ""), MalformedOrdersError, name) for name in ("from", "to")
    )
    check_border(origin, goal, IllegalOrdersError, "")
    if origin not in view.own:
        raise IllegalOrdersError("", sentence("You have no troops in %(region)s.", region=origin))
    return origin, goal


def _send(view: View, draft: Orders, fields: QueryDict) -> Orders:
    origin, goal = _border(view, fields)
    if goal in routes_from(draft.marches, origin):
        return draft
    offered = on_offer(view, draft.marches, origin)
    counts = {arm: count for arm, count in enumerate(offered) if count}
    return _reroute(view, draft, origin, goal, counts, apart=False)


def _march(view: View, draft: Orders, fields: QueryDict) -> Orders:
    """Sets the counts and the pace that are posted, and keeps the rest."""
    origin, goal = _border(view, fields)
    counts = {
        arm: _count(fields, name, view.own[origin][arm])
        for arm, name in enumerate(ARM_NAMES)
        if name in fields
    }
    apart = routes_from(draft.marches, origin).get(goal, Route()).apart
    if "pace" in fields:
        apart = Posted(fields).choice("pace", ("together", "apart")) == "apart"
    return _reroute(view, draft, origin, goal, counts, apart=apart)


def _reroute(
    view: View, draft: Orders, origin: str, goal: str, counts: Mapping[int, int], *, apart: bool
) -> Orders:
    """An arm cannot split in three, so any other march of it takes all the rest."""
    routes = routes_from(draft.marches, origin)
    routes[goal] = routes.get(goal, Route())._replace(apart=apart)
    for arm, count in counts.items():
        rest = view.own[origin][arm] - count
        if count and rest and arm not in unsplit(draft.marches, origin, but_to=goal):
            cause = sentence(
                "The %(arm)s in %(region)s cannot split a third way.",
                arm=sentence(ARM_NAMES[arm]),
                region=origin,
            )
            raise IllegalOrdersError("", cause)
        for to, route in routes.items():
            if to == goal or (count and route.troops[arm]):
                troops = _with(route.troops, arm, count if to == goal else rest)
                routes[to] = route._replace(troops=troops)
    marches = [march for march in draft.marches if march.origin != origin]
    marches += [march for to in routes for march in marches_of(view, origin, to, routes[to])]
    return replace(draft, marches=sorted(marches, key=lambda march: (march.origin, march.goal)))


def _with(troops: Troops, arm: int, count: int) -> Troops:
    return troops_of(count if each == arm else old for each, old in enumerate(troops))


def _battle(draft: Orders, fields: QueryDict) -> tuple[str, Deployment]:
    region = region_named(fields.get("battle", ""), MalformedOrdersError, "battle")
    if region not in draft.battles:
        raise IllegalOrdersError("", sentence("There is no battle in %(region)s.", region=region))
    return region, draft.battles[region]


def _place(view: View, draft: Orders, fields: QueryDict) -> Orders:
    region, plan = _battle(draft, fields)
    arm = ARM_NAMES.index(Posted(fields).choice("arm", ARM_NAMES))
    flank = FLANK_NAMES.index(Posted(fields).choice("flank", FLANK_NAMES))
    by_arm = [list(counts) for counts in zip(*plan.flanks, strict=True)]
    row, whole = by_arm[arm], view.own[region][arm]
    first, last = _MAKES_ROOM[flank]
    row[flank] = _count(fields, "count", whole)
    row[last] = min(row[last], whole - row[flank])
    row[first] = whole - row[flank] - row[last]
    return _deployed(draft, region, replace(plan, flanks=line_of(by_arm)))


def split(view: View, region: str, how: str) -> Line:
    troops = view.own[region]
    if how == "thirds":
        return in_thirds(troops)
    if how == "ground":
        defending = view.owners[region] == view.seat
        return on_best_ground(view.figures, region, troops, defending=defending)
    return massed(troops, FLANK_NAMES.index(how))


def _split(view: View, draft: Orders, fields: QueryDict) -> Orders:
    region, plan = _battle(draft, fields)
    line = split(view, region, Posted(fields).choice("how", SPLITS))
    return _deployed(draft, region, replace(plan, flanks=line))


def _retreat(view: View, draft: Orders, fields: QueryDict) -> Orders:
    region, plan = _battle(draft, fields)
    retreat_at = _count(fields, "retreat_at", HIGHEST_RETREAT_AT)
    return _deployed(draft, region, replace(plan, retreat_at=retreat_at))


def _deployed(draft: Orders, region: str, plan: Deployment) -> Orders:
    return replace(draft, battles=draft.battles | {region: plan})


_EDITS: Mapping[str, Callable[[View, Orders, QueryDict], Orders]] = {
    "send": _send,
    "march": _march,
    "place": _place,
    "split": _split,
    "retreat": _retreat,
}
