"""A step's state, record and reports, whole, however they are stored.

A large part is stored as its difference from the same part of the step before, and a report also
from its own step's record. Every tenth step owes nothing to the one before, so a read is short.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Literal

from django.db.models import Q

from game.engine import codec
from game.engine.ruleset import Viewer
from game.matches.differences import Part, Parts, base_of
from game.matches.models import Match, Report, Step

RUN_OF_STEPS = 10


def state_after(match: Match, number: int) -> bytes:
    state = _own_part(match, number, "state")
    assert state is not None
    return state


def record_of(match: Match, number: int) -> bytes | None:
    return _own_part(match, number, "record")


def stored_report(match: Match, number: int, viewer: Viewer) -> bytes | None:
    reports = Report.objects.filter(step__match=match, step__number=number, viewer=viewer)
    blob = next(map(bytes, reports.values_list("data", flat=True)), None)
    if blob is None or not codec.is_difference(blob):
        return blob
    rows = _with_reports(_steps(match, number, "record"), match, number, Q(viewer=viewer))
    return codec.whole(_last(_opened(rows))[viewer])


def states_and_records(match: Match, first: int) -> Iterator[tuple[int, bytes, bytes | None]]:
    """Of every step from `first` on, fetched a few at a time."""
    for start in range(_start_of_run(first), match.step, RUN_OF_STEPS):
        rows = _steps(match, start + RUN_OF_STEPS - 1, "state", "record")
        for number, parts in _opened(rows):
            if number >= first:
                record = parts.get("record")
                yield number, codec.whole(parts["state"]), record and codec.whole(record)


def bases_for(match: Match, number: int) -> Parts:
    """What the step of this number may be a difference from."""
    if number == _start_of_run(number):
        return {}
    return _last(run_up_to(match, number - 1))


def run_up_to(match: Match, last: int) -> Iterator[tuple[int, Parts]]:
    """All the parts of each step in one run."""
    return _opened(_with_reports(_steps(match, last, "state", "record"), match, last, Q()))


_Rows = defaultdict[int, dict[Part, bytes | memoryview]]


def _own_part(match: Match, number: int, part: Literal["state", "record"]) -> bytes | None:
    rows = _steps(match, number, part)
    if number not in rows:
        raise Step.DoesNotExist
    blob = rows[number].get(part)
    if blob is None or not codec.is_difference(blob):
        return None if blob is None else bytes(blob)
    return codec.whole(_last(_opened(rows))[part])


def _last(steps: Iterator[tuple[int, Parts]]) -> Parts:
    """Holds no more than two steps at once."""
    return deque(steps, maxlen=1)[0][1]


def _start_of_run(number: int) -> int:
    return number - number % RUN_OF_STEPS


def _steps(match: Match, last: int, *fields: Literal["state", "record"]) -> _Rows:
    steps = Step.objects.filter(match=match.pk, number__range=(_start_of_run(last), last))
    rows: _Rows = defaultdict(dict)
    for number, *blobs in steps.values_list("number", *fields):
        rows[number] = {f: blob for f, blob in zip(fields, blobs, strict=True) if blob is not None}
    return rows


def _with_reports(rows: _Rows, match: Match, last: int, which: Q) -> _Rows:
    """Read after the steps: a redaction changes no record until it has left no differences."""
    numbers = (_start_of_run(last), last)
    reports = Report.objects.filter(which, step__match=match.pk, step__number__range=numbers)
    for number, viewer, blob in reports.values_list("step__number", "viewer", "data"):
        rows[number][viewer] = blob
    return rows


def _opened(rows: _Rows) -> Iterator[tuple[int, Parts]]:
    before: Parts = {}
    for number in sorted(rows):
        parts: dict[Part, codec.Opened] = {}
        for part, blob in rows[number].items():
            parts[part] = codec.opened(blob, base_of(part, parts, before))
        yield number, parts
        before = parts
