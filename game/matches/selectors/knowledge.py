"""What each viewer knows of a game, and how it stands."""

from collections.abc import Callable
from datetime import datetime
from threading import Lock
from typing import Any
from uuid import UUID

import msgspec
from cachetools import LRUCache
from django.conf import settings
from django.core.exceptions import PermissionDenied

from game.engine import codec
from game.engine.ruleset import Standing, Terms
from game.games import ruleset_for
from game.matches import jobs
from game.matches.models import Match, Seat
from game.matches.selectors import history

# What Python takes beyond the text itself, for each object or list and for each value in one.
CONTAINER_BYTES = 64
VALUE_BYTES = 36
KEY_BYTES = 1000

ViewKey = tuple[UUID, int, datetime, int, int | None, bool]
"""Equal only for equal views, of a viewer with the same reports."""

# A player asks for the same view once per panel and per edit, all through a turn.
_views: "LRUCache[object, tuple[Any, int]]" = LRUCache(
    settings.VIEW_CACHE_BYTES, lambda kept: kept[1]
)
_views_lock = Lock()


def stored_state(match: Match, step: int) -> bytes:
    """The state that `step` starts from."""
    if match.amended and (amended := match.amendments.filter(step=step).last()):
        return bytes(amended.state)
    return history.state_after(match, step - 1)


def view_of(seat: Seat) -> Any:
    return view_at(seat, seat.match.step)


def view_key(seat: Seat) -> ViewKey:
    return _key(seat.match, seat.match.step, seat.number)


def view_at(seat: Seat, step: int) -> Any:
    """What the seat knew when it gave its orders for `step`."""
    return _view(seat.match, step, seat.number)


def common_view(match: Match, after: int) -> Any:
    """What all the players know after a step."""
    return _view(match, after + 1, None)


def common_report(match: Match, step: int) -> Any | None:
    return _report(match, None, step)


def public_step(match: Match) -> int:
    """The open step, as far as spectators have been shown."""
    return max(1, _delayed_step(match))


def is_revealed(match: Match) -> bool:
    """Whether spectators see with no fog. Even the start waits for the table's delay."""
    return match.spectator_delay > 0 and _delayed_step(match) >= 1


def _delayed_step(match: Match) -> int:
    if match.is_over:
        return match.step
    return match.step - match.spectator_delay * ruleset_for(match.game).most_steps_in_a_turn


def public_view(match: Match) -> Any:
    """What a spectator is shown now."""
    return _view(match, public_step(match), None, unfogged=is_revealed(match))


def public_view_key(match: Match) -> ViewKey:
    return _key(match, public_step(match), None, unfogged=is_revealed(match))


def public_report(match: Match, step: int) -> Any | None:
    if step >= public_step(match):
        return None
    return _record(match, step) if is_revealed(match) else _report(match, None, step)


def has_fog(match: Match) -> bool:
    ruleset = ruleset_for(match.game)
    return ruleset.has_fog(ruleset.parse_settings(match.settings, match.seats.count()))


def terms_of(match: Match) -> Terms:
    ruleset = ruleset_for(match.game)
    return ruleset.terms(ruleset.parse_settings(match.settings, match.seats.count()))


def standing_of(match: Match) -> Standing:
    """For services: a running match's scores may be secret."""
    return jobs.standing(match.game, stored_state(match, match.step), match.seats.count())


def reinstatable(match: Match) -> list[int]:
    """The seats whose surrender the rules can cancel."""
    return standing_of(match).surrendered if ruleset_for(match.game).reinstate else []


def final_view(match: Match, side: int | None, after: int) -> Any:
    """A seat's view after a step, or with None for `side` the one with no fog."""
    _check_over(match)
    return _view(match, after + 1, side, unfogged=side is None)


def final_report(match: Match, side: int | None, step: int) -> Any | None:
    """What a seat saw of a step, or with None for `side` all that happened in it."""
    _check_over(match)
    return _record(match, step) if side is None else _report(match, side, step)


def _record(match: Match, step: int) -> Any | None:
    if not 1 <= step < match.step:
        return None
    record = history.record_of(match, step)
    return record and codec.unpack(record, ruleset_for(match.game).report_type)


def _check_over(match: Match) -> None:
    if not match.is_over:
        raise PermissionDenied


def _key(match: Match, step: int, seat: int | None, unfogged: bool = False) -> ViewKey:
    # A step's state changes only by an amendment, or when a restored site plays it again.
    return match.pk, match.amended, match.stepped_at, step, seat, unfogged


def _view(match: Match, step: int, seat: int | None, unfogged: bool = False) -> Any:
    def work_out() -> tuple[Any, int]:
        ruleset = ruleset_for(match.game)
        state = codec.unpack(stored_state(match, step), ruleset.state_type)
        view = ruleset.unfog(state) if unfogged and ruleset.unfog else ruleset.view(state, seat)
        return view, memory_of(view)

    return _kept(_key(match, step, seat, unfogged), work_out)


def _kept(key: object, work_out: Callable[[], tuple[Any, int]]) -> Any:
    """`work_out` gives a value and its weight."""
    with _views_lock:
        kept = _views.get(key)
    if kept is None:
        kept = work_out()
        if kept[1] <= _views.maxsize:
            with _views_lock:
                _views[key] = kept
    return kept[0]


def memory_of(view: object) -> int:
    """In bytes, and a little over. Counting in its JSON is far quicker than walking through it."""
    text = msgspec.json.encode(view)
    containers = text.count(b"[") + text.count(b"{")
    return len(text) + CONTAINER_BYTES * containers + VALUE_BYTES * (text.count(b",") + containers)


def forget_views() -> None:
    with _views_lock:
        _views.clear()


def report_of(seat: Seat, step: int) -> Any | None:
    return _report(seat.match, seat.number, step)


def _report(match: Match, viewer: int | None, step: int) -> Any | None:
    if not 1 <= step < match.step:
        return None

    def read() -> tuple[bytes | None, int]:
        stored = history.stored_report(match, step, viewer)
        return stored, KEY_BYTES + len(stored or b"")

    # A new turn's report is read for its replay, and again for each panel that tells of it.
    report = _kept(("report", _key(match, step, viewer)), read)
    return report and codec.unpack(report, ruleset_for(match.game).report_type)
