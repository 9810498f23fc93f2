"""Marches on the map: those under way, those in the draft, and last turn's tracks."""

from collections.abc import Sequence
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from django.utils.translation import gettext

from game.engine.ruleset import Seat
from game.games.flanks.board.focus import FlanksViewpoint, Focus
from game.games.flanks.board.hexes import Hex
from game.games.flanks.board.phrases import slashed
from game.games.flanks.board.scenery import centre_of
from game.games.flanks.board.tags import TAG_HEIGHT, Box, Tag, lettering, moved_clear
from game.games.flanks.rules.events import Event, Marched, TurnedBack
from game.games.flanks.rules.state import Column
from game.games.flanks.rules.troops import total

_LANE_WIDTH, _OUTSIDE_A_LANE = 36, 26
_CLEAR_OF_SYMBOLS = 24
"""A slanting border is crossed this far south of its middle."""
_HEAD_AHEAD, _HEAD_SIZE = 22, 22


class Arrow(NamedTuple):
    seat: Seat
    origin: str
    goal: str
    x: int
    y: int
    angle: int
    arrival: Tag
    counts: Tag
    drafted: bool
    link: str

    @property
    def head(self) -> Box:
        east, south = cos(radians(self.angle)), sin(radians(self.angle))
        return Box(
            self.x + _HEAD_AHEAD * east, self.y + _HEAD_AHEAD * south, _HEAD_SIZE, _HEAD_SIZE
        )


def drafted_columns(viewpoint: FlanksViewpoint) -> list[Column]:
    view = viewpoint.view
    if viewpoint.draft is None or view.seat is None:
        return []
    return [
        Column(view.seat, each.origin, each.goal, each.troops, view.arrival(each.troops, each.goal))
        for each in viewpoint.draft.marches
    ]


def arrows(viewpoint: FlanksViewpoint, focus: Focus, hexes: Sequence[Hex]) -> list[Arrow]:
    drafted = drafted_columns(viewpoint)
    lanes: dict[tuple[Seat, str, str], list[Column]] = {}
    for column in (*viewpoint.view.marches, *drafted):
        lanes.setdefault((column.seat, column.origin, column.goal), []).append(column)
    drawn = []
    for (seat, origin, goal), columns in lanes.items():
        sharing = [lane for lane in lanes if set(lane[1:]) == {origin, goal}]
        aside = _LANE_WIDTH * (sharing.index((seat, origin, goal)) - (len(sharing) - 1) / 2)
        is_draft = any(column in drafted for column in columns)
        link = focus.link(region=origin, to=goal) if is_draft and viewpoint.editable else ""
        x, y, angle = _on_border(origin, goal, aside if origin < goal else -aside)
        tags = _tags(columns, angle, y - _on_border(origin, goal, 0)[1])
        drawn.append(Arrow(seat, origin, goal, x, y, angle, *tags, is_draft, link))
    return _untangled(drawn, hexes)


def _untangled(drawn: Sequence[Arrow], hexes: Sequence[Hex]) -> list[Arrow]:
    taken = lettering(hexes)
    taken += [box for each in drawn for box in (each.head, each.arrival.box(each.x, each.y))]
    untangled = []
    for arrow in drawn:
        counts = moved_clear(arrow.counts, arrow.x, arrow.y, taken)
        taken.append(counts.box(arrow.x, arrow.y))
        untangled.append(arrow._replace(counts=counts))
    return untangled


def tracks(viewpoint: FlanksViewpoint, events: Sequence[Event]) -> list[tuple[Seat, int, int, int]]:
    """Where other sides' marches went that are already over."""
    stopped = [event.march for event in events if isinstance(event, TurnedBack)]
    return [
        (event.march.seat, *_on_border(event.march.origin, event.march.goal, 0))
        for event in events
        if isinstance(event, Marched)
        and event.march.seat != viewpoint.seat
        and event.march.arrives < viewpoint.view.turn + (viewpoint.view.phase != "march")
        and event.march not in stopped
    ]


def _on_border(origin: str, goal: str, aside: float) -> tuple[int, int, int]:
    (x, y), (to_x, to_y) = centre_of(origin), centre_of(goal)
    angle = atan2(to_y - y, to_x - x)
    aside += _CLEAR_OF_SYMBOLS * ((to_x > x) - (to_x < x))
    return (
        round((x + to_x) / 2 - aside * sin(angle)),
        round((y + to_y) / 2 + aside * cos(angle)),
        round(degrees(angle)),
    )


def _tags(columns: Sequence[Column], angle: int, lane_y: int) -> tuple[Tag, Tag]:
    """The counts keep clear of the arrow's head, the regions' symbols and any other lane."""
    turns = ",".join(map(str, sorted({column.arrives for column in columns})))
    counts = slashed(total(column.troops for column in columns))
    east, south = cos(radians(angle)), sin(radians(angle))
    # Translators: A tag on the map for the turn of arrival, such as "T5". Keep it to one letter.
    arrival = Tag(gettext("T%(turn)s") % {"turn": turns}, round(-8 * east), round(-8 * south))
    if lane_y:
        return arrival, Tag(counts, 0, _OUTSIDE_A_LANE if lane_y > 0 else -_OUTSIDE_A_LANE)
    if south > 0:
        return arrival, Tag(counts, round(-20 * east), arrival.y - TAG_HEIGHT)
    return arrival, Tag(counts, round(36 * east), arrival.y + TAG_HEIGHT)
