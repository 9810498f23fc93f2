"""What mattered in the turn just played."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from django.http import QueryDict

from game.boards.kisarra.sitting import Context, KisarraSitting
from game.rulesets.kisarra.measures import Point
from game.rulesets.kisarra.projects import NAMES
from game.rulesets.kisarra.report import Note, Pose, Report, Sighting, Track

_LEAD_IN_TICKS = 12


@dataclass(frozen=True)
class Line:
    text: str
    tone: Literal["plain", "good", "bad"] = "plain"
    where: Point | None = None
    when: int = 0

    @property
    def point(self) -> str:
        return "{:.1f},{:.1f}".format(*self.where) if self.where else ""

    @property
    def tick(self) -> int:
        """Where its replay starts."""
        return max(0, self.when - _LEAD_IN_TICKS)


def context(sitting: KisarraSitting, query: QueryDict) -> Context:
    report = sitting.last_report()
    if report is None:
        return {}
    seat = sitting.view.seat
    lines = [
        *_fighting(report, seat),
        *(_note(note, sitting.names) for note in report.notes),
        *_economy(report, seat),
    ]
    return {"turn": report.turn, "lines": lines}


def _fighting(report: Report, seat: int | None) -> Iterator[Line]:
    lost = [wreck for wreck in report.wrecks if wreck.owner == seat]
    if lost:
        yield Line(f"Lost: {_tally(lost)}.", "bad", lost[0].position, lost[0].tick)
    dead = {wreck.unit for wreck in report.wrecks}
    survivors = [t for t in report.tracks if t.owner == seat and t.unit not in dead]
    if hurt := [(hit, track) for track in survivors if (hit := _first_hit(track))]:
        tick, x, y, *_ = min(hit for hit, _ in hurt)
        yield Line(f"Damaged: {_tally(track for _, track in hurt)}.", "bad", (x, y), tick)
    if others := [wreck for wreck in report.wrecks if wreck.owner != seat]:
        text = f"Rival units destroyed: {_tally(others)}."
        yield Line(text, "good", others[0].position, others[0].tick)
    if report.frags_earned >= 1:
        shot = next((shot for shot in report.shots if shot.start), None)
        where, when = (shot.start, shot.tick) if shot else (None, 0)
        yield Line(f"Earned {report.frags_earned:,.0f} frags.", "good", where, when)
    foreign = [track for track in report.tracks if track.owner != seat]
    known = {track.unit for track in foreign if track.poses[0][0] == 0}
    if fresh := {track.unit: track for track in foreign if track.unit not in known}:
        tick, x, y, *_ = min(track.poses[0] for track in foreign if track.unit in fresh)
        yield Line(f"Sighted: {_tally(fresh.values())}.", "plain", (x, y), tick)


def _first_hit(track: Track) -> Pose | None:
    return next((after for before, after in pairwise(track.poses) if after[-1] < before[-1]), None)


def _economy(report: Report, seat: int | None) -> Iterator[Line]:
    if arrived := [arrival for arrival in report.arrivals if arrival.owner == seat]:
        yield Line(f"New at your base: {_tally(arrived)}.", "good")
    if report.betirium_unloaded >= 1:
        yield Line(f"Harvesters delivered {report.betirium_unloaded:,.0f} kg.")


def _note(note: Note, names: Sequence[str]) -> Line:
    project = NAMES.get(note.project or "")
    name = "" if note.seat is None else names[note.seat]
    return {
        "found": Line(f"New project found: {project}.", "good"),
        "completed": Line(f"Research completed: {project}.", "good"),
        "build_unaffordable": Line("Nothing was built: the order cost more than you had.", "bad"),
        "peace_began": Line(f"Peace began with {name}.", "good"),
        "peace_ended": Line(f"The peace with {name} is over.", "bad"),
        "surrendered": Line(f"{name} surrendered."),
    }[note.kind]


def _tally(units: Iterable[Sighting | Track]) -> str:
    counts = Counter(NAMES[unit.kind] for unit in units)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())
