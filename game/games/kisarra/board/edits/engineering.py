"""Changes to what is built and researched."""

from typing import Literal

from msgspec.structs import replace

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.board.research_plan import drafted_queue, is_workable, with_project
from game.games.kisarra.rules.designs import KINDS
from game.games.kisarra.rules.orders import MAX_BUILD, Orders
from game.games.kisarra.rules.projects import NAMES, PROJECTS, Project
from game.games.kisarra.rules.view import View

_RESEARCH: tuple[Project | Literal["brainstorm"], ...] = (*PROJECTS, "brainstorm")


def build(view: View, draft: Orders, posted: Posted) -> Orders:
    """`add` is relative, so that quick presses all count though the panel lags behind them."""
    kind = posted.choice("kind", KINDS)
    if posted.has("add"):
        count = draft.build.get(kind, 0) + posted.whole("add", -MAX_BUILD, MAX_BUILD)
    else:
        count = _count(posted) if posted.has("count") else 0
    counts = {**draft.build, kind: min(count, MAX_BUILD)}
    return replace(draft, build={kind: count for kind, count in counts.items() if count > 0})


def _count(posted: Posted) -> int:
    try:
        return posted.whole("count", 0, MAX_BUILD)
    except MalformedOrdersError:
        advice = f"The number to build must be a whole number from 0 to {MAX_BUILD:,}."
        raise MalformedOrdersError("", advice) from None


def research(view: View, draft: Orders, posted: Posted) -> Orders:
    chosen = posted.choice("project", _RESEARCH) if posted.has("project") else None
    return replace(draft, research=chosen)


def queue(view: View, draft: Orders, posted: Posted) -> Orders:
    """One of `add`, `drop` and `first` names a project. A chosen Brainstorm still comes first."""
    me = view.me
    if me is None:
        raise IllegalOrdersError("", "A spectator has no research.")
    change = next((name for name in ("drop", "first") if posted.has(name)), "add")
    project = posted.choice(change, PROJECTS)
    if project in me.completed:
        raise IllegalOrdersError("", f"{NAMES[project]} is already completed.")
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
