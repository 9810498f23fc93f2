"""What mattered in a turn, by default the last, each line with its place and tick."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from django.http import QueryDict
from django.utils.translation import gettext, ngettext, pgettext

from game.boards.board import Context
from game.boards.wording import number
from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.board.names import name_of, tally_of
from game.games.kisarra.board.phrases import killer_in_words
from game.games.kisarra.board.squares import square_at
from game.games.kisarra.board.viewpoint import KisarraViewpoint
from game.games.kisarra.rules.engineering import MAX_UNITS
from game.games.kisarra.rules.measures import TICKS_PER_HOUR, TICKS_PER_TURN, Point, centre
from game.games.kisarra.rules.report import Note, Pose, Report, Sighting, Track

Tone = Literal["plain", "good", "bad"]

_SAME_PLACE_KM = 80.0
_MOST_PLACES = 3
"""For one kind of news. Any further places join the nearest of these."""


@dataclass(frozen=True)
class Line:
    text: str
    tone: Tone = "plain"
    where: Point | None = None
    tick: int = 0
    whose: str = ""
    """A player's name, in a report of every side."""
    square: str = ""

    @property
    def point(self) -> str:
        return "{:.1f},{:.1f}".format(*self.where) if self.where else ""

    @property
    def time(self) -> str:
        hours, ticks = divmod(self.tick, TICKS_PER_HOUR)
        return f"{hours}:{ticks * 60 // TICKS_PER_HOUR:02}"


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    last, posted = viewpoint.steps_played, Posted(query)
    step = posted.whole("turn", 1, last) if posted.has("turn") else last
    report = viewpoint.report_of(step)
    if report is None:
        return {}
    seat, names = viewpoint.view.seat, viewpoint.names
    mine = seat == viewpoint.you
    base = None if seat is None else centre(report.bases[seat])
    lines = [
        *(
            _of_every_side(report, names)
            if seat is None
            else _of_one_side(report, seat, names, mine, viewpoint.view.partners)
        ),
        *(
            Line(gettext("Rich Field found."), "good", centre(at), tick)
            for tick, at in report.rich_fields
        ),
        *(_note(note, names, base) for note in report.notes),
        *(() if seat is None else _economy(report, seat, base, mine)),
    ]
    lines = [
        replace(line, square=square_at(viewpoint.view, line.where)) if line.where else line
        for line in lines
    ]
    return {"turn": step, "shown_turn": report.turn, "lines": lines}


def _of_one_side(
    report: Report, seat: int, names: Sequence[str], mine: bool, partners: Collection[int]
) -> Iterator[Line]:
    own_fire = (
        gettext("Hit by your own Artillery") if mine else gettext("Hit by their own Artillery")
    )
    yield from _losses(report, seat, seat if mine else None, names)
    yield from _harm_taken(report, seat, own_fire)
    for partner in partners:
        for line in _losses(report, partner, seat if mine else None, names):
            yield replace(line, whose=names[partner])
    team = {seat, *partners}
    yield from _harm_dealt(report, team)
    yield from _by_place(
        pgettext("before a list of units", "Stranded"), "bad", _strandings(report, seat)
    )
    yield from _by_place(
        pgettext("before a list of units", "Sighted"), "plain", _contacts(report, team)
    )
    for rival, name in enumerate(names):
        if rival != seat:
            built = [new for new in report.arrivals if new.owner == rival]
            what = gettext("New at %(player)s's base") % {"player": name}
            yield from _by_place(what, "plain", built)


def _of_every_side(report: Report, names: Sequence[str]) -> Iterator[Line]:
    for seat, name in enumerate(names):
        for line in (
            *_losses(report, seat, None, names),
            *_harm_taken(report, seat, gettext("Hit by their own Artillery")),
            *_by_place(
                pgettext("before a list of units", "Stranded"), "bad", _strandings(report, seat)
            ),
            *_by_place(
                pgettext("before a list of units", "Built"),
                "good",
                [new for new in report.arrivals if new.owner == seat],
            ),
        ):
            yield replace(line, whose=name)


def _losses(report: Report, seat: int, reader: int | None, names: Sequence[str]) -> Iterator[Line]:
    by_cause: dict[str, list[Sighting]] = {}
    for wreck in report.wrecks:
        if wreck.owner == seat:
            cause = killer_in_words(wreck.killer, reader, names) if wreck.killer else ""
            by_cause.setdefault(cause, []).append(wreck)
    for cause, wrecks in by_cause.items():
        yield from _by_place(pgettext("before a list of units", "Lost"), "bad", wrecks, cause)


def _harm_taken(report: Report, seat: int, friendly_fire: str) -> Iterator[Line]:
    dead = {wreck.unit for wreck in report.wrecks}
    survivors = [t for t in report.tracks if t.owner == seat and t.unit not in dead]
    hurt = [_sighting(track, hit) for track in survivors if (hit := _first_hit(track))]
    yield from _by_place(pgettext("before a list of units", "Damaged"), "bad", hurt)
    shelled = {hit.unit: hit for hit in reversed(report.friendly_hits) if hit.owner == seat}
    yield from _by_place(friendly_fire, "bad", shelled.values())


def _harm_dealt(report: Report, team: Collection[int]) -> Iterator[Line]:
    others = [wreck for wreck in report.wrecks if wreck.owner not in team]
    yield from _by_place(gettext("Rival units destroyed"), "good", others)
    if report.frags_earned >= 1:
        hits = [
            _sighting(t, hit)
            for t in report.tracks
            if t.owner not in team and (hit := _first_hit(t))
        ]
        first = min([*hits, *others], key=lambda seen: seen.tick, default=None)
        where, tick = (first.position, first.tick) if first else (None, 0)
        frags = round(report.frags_earned)
        text = ngettext("Earned %(frags)s frag.", "Earned %(frags)s frags.", frags)
        yield Line(text % {"frags": number(frags, grouped=True)}, "good", where, tick)


def _strandings(report: Report, seat: int) -> list[Sighting]:
    """Those that ran dry in this turn and ended it so. A reason at tick 0 is an older one."""
    dead = {wreck.unit for wreck in report.wrecks}
    return [
        Sighting(tick, track.unit, track.kind, track.owner, track.poses[-1][1:3])
        for track in report.tracks
        if track.owner == seat and track.kind != "depot" and track.unit not in dead
        for tick, reason in track.activities[-1:]
        if tick and reason == "out_of_supplies"
    ]


def _contacts(report: Report, team: Collection[int]) -> list[Sighting]:
    first_seen: dict[str, Sighting] = {}
    for track in sorted(report.tracks, key=lambda track: track.poses[0][0]):
        if track.owner not in team:
            first_seen.setdefault(track.unit, _sighting(track, track.poses[0]))
    return [sighting for sighting in first_seen.values() if sighting.tick]


def _by_place(
    what: str, tone: Tone, sightings: Iterable[Sighting], cause: str = ""
) -> Iterator[Line]:
    places: dict[Point, list[Sighting]] = {}
    for seen in sorted(sightings, key=lambda seen: seen.tick):
        km, place = min(((math.dist(at, seen.position), at) for at in places), default=(0, None))
        if place is None or (km > _SAME_PLACE_KM and len(places) < _MOST_PLACES):
            place = seen.position
        places.setdefault(place, []).append(seen)
    for place, group in places.items():
        yield Line(_listing(what, group, cause), tone, place, group[0].tick)


def _sighting(track: Track, pose: Pose) -> Sighting:
    return Sighting(pose[0], track.unit, track.kind, track.owner, pose[1:3])


def _first_hit(track: Track) -> Pose | None:
    return next((after for before, after in pairwise(track.poses) if after[-1] < before[-1]), None)


def _economy(report: Report, seat: int, base: Point | None, mine: bool) -> Iterator[Line]:
    if arrived := [arrival for arrival in report.arrivals if arrival.owner == seat]:
        what = gettext("New at your base") if mine else pgettext("before a list of units", "Built")
        yield Line(_listing(what, arrived), "good", base, TICKS_PER_TURN)
    if report.betirium_unloaded >= 1:
        kg = number(report.betirium_unloaded, grouped=True)
        yield Line(gettext("Harvesters delivered %(kg)s kg.") % {"kg": kg})


def _note(note: Note, names: Sequence[str], base: Point | None) -> Line:
    line = {
        "found": Line(gettext("New project found: %(project)s."), "good"),
        "completed": Line(
            gettext("Research completed: %(project)s."), "good", base, TICKS_PER_TURN
        ),
        "build_unaffordable": Line(
            gettext("Nothing was built: the order cost more than you had."), "bad"
        ),
        "unit_limit": Line(
            gettext(
                "Building stopped at the limit of %(limit)d units: "
                "%(count)s not built, and not paid for."
            ),
            "bad",
        ),
        "peace_began": Line(gettext("Peace began with %(player)s."), "good"),
        "peace_ended": Line(gettext("The peace with %(player)s is over."), "bad"),
        "surrendered": Line(gettext("%(player)s surrendered.")),
    }[note.kind]
    arguments = {
        "project": note.project and name_of(note.project),
        "player": "" if note.seat is None else names[note.seat],
        "limit": MAX_UNITS,
        "count": number(note.count, grouped=True),
    }
    return replace(line, text=line.text % arguments)


def _listing(what: str, units: Iterable[Sighting], cause: str = "") -> str:
    tally = tally_of(unit.kind for unit in units)
    line = gettext("%(what)s: %(units)s, %(cause)s.") if cause else gettext("%(what)s: %(units)s.")
    return line % {"what": what, "units": tally, "cause": cause}
