"""Cuts one side's report from the journal of a turn."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from game.games.kisarra.rules.arrays import Mask, known_rows, points_array
from game.games.kisarra.rules.measures import TICKS_PER_TURN, index_of
from game.games.kisarra.rules.report import Note, Pose, Report, Sighting, Track
from game.games.kisarra.rules.sight import Sight
from game.games.kisarra.rules.state import NEVER, Unit
from game.games.kisarra.rules.ticks.field import Field
from game.games.kisarra.rules.ticks.journal import Journal, rounded
from game.games.kisarra.rules.viewing import known_bases


def report_for(
    field: Field, seat: int, arrivals: Sequence[Unit], sight: Sight, notes: list[Note]
) -> Report:
    players = field.state.players
    in_sight = sight.spots(points_array([unit.position for unit in arrivals]))[seat]
    seen_arrivals = [
        unit
        for unit, seen in zip(arrivals, in_sight, strict=True)
        if seen or sight.cells[seat, index_of(players[unit.owner].base, field.size)]
    ]
    known = np.array(players[seat].knowledge.last_seen) != NEVER
    return _report(field, seat, known, seen_arrivals, notes)


def record_of(field: Field, arrivals: Sequence[Unit], notes: list[Note]) -> Report:
    return _report(field, field.journal.chronicler, np.ones(field.size**2, bool), arrivals, notes)


def _report(
    field: Field, seat: int, known: Mask, arrivals: Sequence[Unit], notes: list[Note]
) -> Report:
    state, witness = field.state, field.journal.witnesses[seat]
    arrived = [
        Sighting(TICKS_PER_TURN, u.id, u.kind, u.owner, rounded(u.position)) for u in arrivals
    ]
    # Lists are sorted, because the order in which the rules meet units tells their ages.
    return Report(
        turn=state.turn,
        map=known_rows(state.map, known),
        bases=known_bases(state, known),
        sight=witness.sight,
        tracks=sorted(_tracks(field.journal, seat), key=lambda track: track.unit),
        shots=sorted(witness.shots, key=lambda s: (s.tick, s.start or (), s.end or (), s.hit)),
        shells=sorted(witness.shells, key=lambda shell: (shell.first_tick, shell.start)),
        blasts=sorted(witness.blasts, key=lambda blast: (blast.tick, blast.point)),
        wrecks=sorted(witness.wrecks, key=lambda wreck: (wreck.tick, wreck.unit)),
        friendly_hits=witness.friendly_hits,
        arrivals=sorted(arrived, key=lambda arrival: arrival.unit),
        rich_fields=witness.rich_fields,
        notes=notes,
        figures=witness.figures,
        frags_earned=witness.frags_earned,
        betirium_unloaded=witness.betirium_unloaded,
    )


def _tracks(journal: Journal, seat: int) -> Iterator[Track]:
    rows = np.flatnonzero(journal.seen[:, seat].any(axis=0))
    seen = journal.seen[:, seat, rows].T
    opens, closes = seen.copy(), seen.copy()
    opens[:, 1:] &= ~seen[:, :-1]
    closes[:, :-1] &= ~seen[:, 1:]
    for row, tick in journal.deployed_at.items():
        for n in (rows == row).nonzero()[0]:
            opens[n, tick], closes[n, tick - 1] = seen[n, tick], seen[n, tick - 1]
    # A turning point is judged by its two neighbours, which inside a sighting were both seen.
    which, ticks = (opens | closes | (seen & journal.turning_points[:, rows].T)).nonzero()
    posing = rows[which]
    figures = np.hstack((journal.points[ticks, posing], journal.stances[ticks, posing])).round(1)
    figures[:, 4] = figures[:, 4].clip(min=0.1)
    poses = list(zip(ticks.tolist(), *figures.T.tolist(), strict=True))
    firsts = opens[which, ticks].nonzero()[0].tolist()
    for first, end in pairwise([*firsts, len(poses)]):
        yield _track(journal, seat, rows.item(which[first]), poses[first:end])


def _track(journal: Journal, seat: int, row: int, poses: list[Pose]) -> Track:
    unit, first, last = journal.roster[row], poses[0][0], poses[-1][0]
    kind, max_health = journal.starting_kinds[row]
    if first >= journal.deployed_at.get(row, 0):
        kind, max_health = unit.kind, unit.stats.max_health
    if seat not in (unit.owner, journal.chronicler):
        return Track(unit.id, kind, unit.owner, poses)
    activities = [(tick, why) for tick, why in journal.activities[row] if first <= tick <= last]
    return Track(unit.id, kind, unit.owner, poses, max_health, activities, unit.serial)
