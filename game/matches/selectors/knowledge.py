"""What each viewer knows of a game, and how it stands."""

from threading import Lock
from typing import Any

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


def _view(match: Match, step: int, seat: int | None, unfogged: bool = False) -> Any:
    # A step's state changes only by an amendment, or when a restored site plays it again.
    key = (match.pk, match.amended, match.stepped_at, step, seat, unfogged)
    with _views_lock:
        if kept := _views.get(key):
            return kept[0]
    ruleset, stored = ruleset_for(match.game), stored_state(match, step)
    state = codec.unpack(stored, ruleset.state_type)
    view = ruleset.unfog(state) if unfogged and ruleset.unfog else ruleset.view(state, seat)
    if (weight := memory_of(view)) <= _views.maxsize:
        with _views_lock:
            _views[key] = view, weight
    return view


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
    report = history.stored_report(match, step, viewer)
    return report and codec.unpack(report, ruleset_for(match.game).report_type)
