"""What the viewer is looking at, as the query string says."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Viewpoint
from game.games.flanks.rules.events import Report
from game.games.flanks.rules.orders import Orders
from game.games.flanks.rules.regions import NEIGHBOURS, REGIONS
from game.games.flanks.rules.view import View

FlanksViewpoint = Viewpoint[View, Orders, Report]

_LONGEST_NUMBER = 6


@dataclass(frozen=True)
class Focus:
    step: int
    region: str = ""
    goal: str = ""
    """With `region`, the march that is being edited."""
    log: int = 0
    """The step whose report is open, or 0 for the latest."""
    battle: str = ""
    showing: int = 0
    """Counts the times that a report has been played. At 0 it stands still."""
    opened: tuple[str, ...] = ()
    """The battles that have been looked at in this step. Every link carries them on."""

    as_text: bool = False

    def link(self, **fields: object) -> str:
        return urlencode({"at_step": self.step, **fields, "opened": self.opened}, doseq=True)


def focus_of(viewpoint: FlanksViewpoint, query: QueryDict) -> Focus:
    """A query from an earlier step is dropped, or a first click could order a march."""
    step = viewpoint.steps_played
    if query.get("at_step") != str(step):
        return Focus(step, showing=0 if viewpoint.draft and viewpoint.draft.marches else 1)
    region, goal = query.get("region", ""), query.get("to", "")
    return Focus(
        step,
        region=region if region in REGIONS else "",
        goal=goal if goal in NEIGHBOURS.get(region, ()) else "",
        log=min(step, _number(query.get("log", ""))),
        battle=query.get("battle", ""),
        showing=_number(query.get("showing", "")),
        opened=tuple(name for name in viewpoint.view.battles if name in query.getlist("opened")),
    )


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) <= _LONGEST_NUMBER else 0


def name_of(viewpoint: FlanksViewpoint, seat: int) -> str:
    return gettext("You") if seat == viewpoint.you else viewpoint.names[seat]
