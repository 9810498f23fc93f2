"""Changes to what is built and researched."""

from typing import Literal

from msgspec.structs import replace

from game.boards.kisarra.edits.posted import Posted
from game.rulesets.kisarra.designs import KINDS
from game.rulesets.kisarra.orders import MAX_BUILD, Orders
from game.rulesets.kisarra.projects import PROJECTS, Project
from game.rulesets.kisarra.view import View

_RESEARCH: tuple[Project | Literal["brainstorm"], ...] = (*PROJECTS, "brainstorm")


def build(view: View, draft: Orders, posted: Posted) -> Orders:
    """`add` is relative, so that quick presses all count though the panel lags behind them."""
    kind = posted.choice("kind", KINDS)
    if posted.has("add"):
        count = draft.build.get(kind, 0) + posted.whole("add", -MAX_BUILD, MAX_BUILD)
    else:
        count = posted.whole("count", 0, MAX_BUILD) if posted.has("count") else 0
    counts = {**draft.build, kind: min(count, MAX_BUILD)}
    return replace(draft, build={kind: count for kind, count in counts.items() if count > 0})


def research(view: View, draft: Orders, posted: Posted) -> Orders:
    chosen = posted.choice("project", _RESEARCH) if posted.has("project") else None
    return replace(draft, research=chosen)
