"""Marches on the map: those under way, those in the draft, and last turn's tracks."""

from collections.abc import Sequence
from math import atan2, cos, degrees, sin
from typing import NamedTuple

from game.boards.flanks.focus import FlanksSitting, Focus
from game.boards.flanks.scenery import centre_of
from game.engine.ruleset import Seat
from game.rulesets.flanks.events import Event, Marched, TurnedBack
from game.rulesets.flanks.state import Column
from game.rulesets.flanks.troops import total

_LANE_WIDTH = 40
_TAG_HEIGHT = 21
_DIGIT_WIDTH = 7.4


class Tag(NamedTuple):
    arrives: int
    counts: str
    y: int

    @property
    def width(self) -> int:
        return round(40 + _DIGIT_WIDTH * len(self.counts))

    @property
    def left(self) -> int:
        return -self.width // 2


class Arrow(NamedTuple):
    seat: Seat
    origin: str
    goal: str
    x: int
    y: int
    angle: int
    tags: list[Tag]
    drafted: bool
    link: str


def drafted_columns(sitting: FlanksSitting) -> list[Column]:
    view = sitting.view
    if sitting.draft is None or view.seat is None:
        return []
    return [
        Column(view.seat, each.origin, each.goal, each.troops, view.arrival(each.troops, each.goal))
        for each in sitting.draft.marches
    ]


def arrows(sitting: FlanksSitting, focus: Focus) -> list[Arrow]:
    drafted = drafted_columns(sitting)
    lanes: dict[tuple[Seat, str, str], list[Column]] = {}
    for column in (*sitting.view.marches, *drafted):
        lanes.setdefault((column.seat, column.origin, column.goal), []).append(column)
    drawn = []
    for (seat, origin, goal), columns in lanes.items():
        sharing = [lane for lane in lanes if set(lane[1:]) == {origin, goal}]
        aside = _LANE_WIDTH * (sharing.index((seat, origin, goal)) - (len(sharing) - 1) / 2)
        is_draft = any(column in drafted for column in columns)
        link = focus.link(region=origin, to=goal) if is_draft and sitting.editable else ""
        place = _on_border(origin, goal, aside if origin < goal else -aside)
        drawn.append(Arrow(seat, origin, goal, *place, _tags(columns), is_draft, link))
    return drawn


def tracks(sitting: FlanksSitting, events: Sequence[Event]) -> list[tuple[Seat, int, int, int]]:
    """Where other sides' marches went that are already over."""
    stopped = [event.march for event in events if isinstance(event, TurnedBack)]
    return [
        (event.march.seat, *_on_border(event.march.origin, event.march.goal, 0))
        for event in events
        if isinstance(event, Marched)
        and event.march.seat != sitting.seat
        and event.march.arrives < sitting.view.turn + (sitting.view.phase != "march")
        and event.march not in stopped
    ]


def _on_border(origin: str, goal: str, aside: float) -> tuple[int, int, int]:
    (x, y), (to_x, to_y) = centre_of(origin), centre_of(goal)
    angle = atan2(to_y - y, to_x - x)
    return (
        round((x + to_x) / 2 - aside * sin(angle)),
        round((y + to_y) / 2 + aside * cos(angle)),
        round(degrees(angle)),
    )


def _tags(columns: Sequence[Column]) -> list[Tag]:
    turns = sorted({column.arrives for column in columns})
    return [
        Tag(
            turn,
            "/".join(map(str, total(each.troops for each in columns if each.arrives == turn))),
            _TAG_HEIGHT * (2 * row + 1 - len(turns)) // 2,
        )
        for row, turn in enumerate(turns)
    ]
