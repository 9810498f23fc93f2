"""Changes to what is built and researched."""

from typing import Literal

from django.utils.translation import gettext
from msgspec.structs import replace

from game.boards.wording import number
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.kisarra.board.build_plan import (
    affordable,
    drafted_build_queue,
    purchase_of,
    runs_of,
)
from game.games.kisarra.board.drafted import drafted_units
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.research_plan import is_workable, with_project
from game.games.kisarra.rules.designs import KINDS, Kind
from game.games.kisarra.rules.legality import check_buildable
from game.games.kisarra.rules.orders import MAX_BUILD, MAX_QUEUED, Orders
from game.games.kisarra.rules.projects import PROJECTS, Project
from game.games.kisarra.rules.research import drafted_queue
from game.games.kisarra.rules.view import Me, View

_RESEARCH: tuple[Project | Literal["brainstorm"], ...] = (*PROJECTS, "brainstorm")


def build(view: View, draft: Orders, posted: Posted) -> Orders:
    """What the stock does not pay for now joins the queue, and is the first to be taken off.

    `add` is relative, so that quick presses all count though the panel lags behind them."""
    me, kind = _builder(view), posted.choice("kind", KINDS)
    check_buildable(kind, me.designs, IllegalOrdersError, "build")
    queued, count = drafted_build_queue(me, draft), draft.build.get(kind, 0)
    if posted.has("add"):
        more = posted.whole("add", -MAX_BUILD, MAX_BUILD)
    else:
        more = (_count(posted) if posted.has("count") else 0) - count - queued.count(kind)
    if more > 0:
        now = min(more, affordable(me, purchase_of(view, me, draft), kind), MAX_BUILD - count)
        queued += [kind] * (more - now)
    else:
        places = [place for place, other in enumerate(queued) if other == kind][::-1][:-more]
        for place in places:
            del queued[place]
        now = more + len(places)
    counts = {kind: n for kind, n in {**draft.build, kind: count + now}.items() if n > 0}
    return _with_queue(me, replace(draft, build=counts), queued)


def change_build_queue(view: View, draft: Orders, posted: Posted) -> Orders:
    """`drop` or `first` is the number of a run of units of one kind."""
    me = _builder(view)
    runs = runs_of(drafted_build_queue(me, draft))
    if not runs:
        raise IllegalOrdersError("", gettext("The build queue is empty."))
    run = runs.pop(posted.whole("first" if posted.has("first") else "drop", 0, len(runs) - 1))
    if posted.has("first"):
        runs.insert(0, run)
    return _with_queue(me, draft, [kind for run in runs for kind in run])


def first_order(view: View, draft: Orders, posted: Posted) -> Orders:
    """New units of the `kind` take the present order of the unit `like`, or else their default."""
    me, kind = _builder(view), posted.choice("kind", KINDS)
    units = drafted_units(view, draft)
    order = units[posted.choice("like", units)].order if posted.has("like") else None
    orders = {**draft.first_orders, kind: order}
    if order is None and kind not in me.first_orders:
        del orders[kind]
    return replace(draft, first_orders=orders)


def _builder(view: View) -> Me:
    if view.me is None:
        raise IllegalOrdersError("", gettext("A spectator builds nothing."))
    return view.me


def _with_queue(me: Me, draft: Orders, queued: list[Kind]) -> Orders:
    if len(queued) > MAX_QUEUED:
        cause = gettext("The build queue holds at most %(most)d units.") % {"most": MAX_QUEUED}
        raise IllegalOrdersError("", cause)
    return replace(draft, build_queue=None if queued == me.build_queue else tuple(queued))


def _count(posted: Posted) -> int:
    try:
        return posted.whole("count", 0, MAX_BUILD)
    except MalformedOrdersError:
        advice = gettext("The number to build must be a whole number from 0 to %(most)s.") % {
            "most": number(MAX_BUILD, grouped=True)
        }
        raise MalformedOrdersError("", advice) from None


def research(view: View, draft: Orders, posted: Posted) -> Orders:
    chosen = posted.choice("project", _RESEARCH) if posted.has("project") else None
    return replace(draft, research=chosen)


def queue(view: View, draft: Orders, posted: Posted) -> Orders:
    """One of `add`, `drop` and `first` names a project. A chosen Brainstorm still comes first."""
    me = view.me
    if me is None:
        raise IllegalOrdersError("", gettext("A spectator has no research."))
    change = next((name for name in ("drop", "first") if posted.has(name)), "add")
    project = posted.choice(change, PROJECTS)
    if project in me.completed:
        raise IllegalOrdersError(
            "", gettext("%(project)s is already completed.") % {"project": name_of(project)}
        )
    queued = drafted_queue(me, draft)
    if change == "add":
        queued = with_project(view, me, queued, project)
    else:
        others = [other for other in queued if other != project]
        queued = [project, *others] if change == "first" else others
    leader = next((first for first in queued if is_workable(view, me, first)), None)
    return replace(
        draft,
        research=draft.research if draft.research == "brainstorm" else leader,
        research_queue=None if queued == me.research_queue else tuple(queued),
    )
