"""Picks the turns or rounds in which most happened, and the lead moved most."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.facts import Fact
from game.engine.teams import Teams
from game.replays.findings import Notes, Reading, Remark, TurningPoint

MOST = 3
OF_THE_LEAD = ("took_lead", "ahead_again", "lead_grew", "lead_shrank")
# The match's weightiest incident counts 1.
WIDEST_SWING, LEAD_TAKEN, LEAD_TAKEN_FOR_GOOD = 0.6, 0.15, 0.8
NEIGHBOUR_SHARE = 0.5
"""A period next to a chosen one is often the same story, and counts for less."""


class _Shift(NamedTuple):
    remark: Remark | None
    swing: float


def turning_points(notes: Notes, teams: Teams = ()) -> list[TurningPoint]:
    """In order of time. A match in which little happened has fewer."""
    readings = notes.readings
    shifts = dict(enumerate(_team_shifts(readings, teams) if teams else _shifts(readings), 1))
    weights = {index: weight for index, weight in _weights(notes, shifts).items() if weight}
    chosen: list[int] = []
    while weights and len(chosen) < MOST:
        chosen.append(best := max(weights, key=weights.__getitem__))
        del weights[best]
        for neighbour in weights.keys() & {best - 1, best + 1}:
            weights[neighbour] *= NEIGHBOUR_SHARE
    points = []
    for index in sorted(chosen):
        reading, shift = readings[index], shifts[index].remark
        step, incident = notes.peaks.get(index, (notes.surges[index][0], None))
        remarks = [incident and Remark(incident.seat, incident.fact), shift]
        since = readings[index - 1].step
        points.append(TurningPoint(step, since, reading.period, [each for each in remarks if each]))
    return points


def _weights(notes: Notes, shifts: dict[int, _Shift]) -> dict[int, float]:
    widest = max((shift.swing for shift in shifts.values()), default=0) or 1
    weightiest = max((incident.weight for _, incident in notes.peaks.values()), default=0) or 1
    weights = {index: WIDEST_SWING * shift.swing / widest for index, shift in shifts.items()}
    for index, (_, incident) in notes.peaks.items():
        weights[index] += incident.weight / weightiest
    takings = [i for i, (remark, _) in shifts.items() if remark and remark.fact.kind == "took_lead"]
    for index in takings:
        # Somebody has to be ahead after the first turn.
        weights[index] += LEAD_TAKEN_FOR_GOOD if index == takings[-1] > 1 else LEAD_TAKEN
    return weights


def _team_shifts(readings: Sequence[Reading], teams: Teams) -> Iterator[_Shift]:
    """Partners have the same values, so a team's first seat stands for it."""
    joint = [replace(each, values=[each.values[team[0]] for team in teams]) for each in readings]
    for remark, swing in _shifts(joint):
        yield _Shift(remark and Remark(teams[remark.seat][0], remark.fact), swing)


def _shifts(readings: Sequence[Reading]) -> Iterator[_Shift]:
    # Early figures are small, and a swing among them means less than its share suggests.
    floor = max(max(reading.values) for reading in readings) / 2 or 1
    holder = _leader(readings[0].values)
    for before, after in pairwise(reading.values for reading in readings):
        leader = _leader(after)
        seat = _leader(before) if leader is None else leader
        if seat is None:
            yield _Shift(None, 0)
            continue
        was, now = margin(before, seat), margin(after, seat)
        if leader is not None and was <= 0:
            kind = "ahead_again" if leader == holder else "took_lead"
            fact = Fact(kind, {"own": after[seat], "other": after[seat] - now})
        else:
            fact = Fact("lead_grew" if now > was else "lead_shrank", {"was": was, "now": now})
        holder = seat
        swing = abs(now - was) / (max(0, *before, *after) + abs(floor))
        yield _Shift(Remark(seat, fact) if now != was else None, swing)


def margin(values: Sequence[float], seat: int) -> float:
    """Over the best of the others."""
    return values[seat] - max(value for other, value in enumerate(values) if other != seat)


def _leader(values: Sequence[float]) -> int | None:
    """None in a tie, and in a game played alone."""
    best = max(values)
    return values.index(best) if len(values) > 1 and values.count(best) == 1 else None
