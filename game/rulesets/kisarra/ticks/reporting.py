"""Cuts one side's report from the journal of a turn."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.rulesets.kisarra.arrays import Floats, known_rows, points_array
from game.rulesets.kisarra.measures import TICKS_PER_TURN, index_of
from game.rulesets.kisarra.report import Note, Pose, Report, Sighting, Track
from game.rulesets.kisarra.sight import Sight
from game.rulesets.kisarra.state import NEVER, Unit
from game.rulesets.kisarra.ticks.field import Field
from game.rulesets.kisarra.ticks.journal import Journal, rounded
from game.rulesets.kisarra.viewing import known_bases

_EVEN = np.array([0.02, 0.02, 0.5, 0.5, 1e-6])
"""By part of a pose: a smaller change of pace is too slight to earn a pose of its own."""
_LONGEST_GAP_TICKS = 10


def report_for(
    field: Field, seat: int, arrivals: Sequence[Unit], sight: Sight, notes: list[Note]
) -> Report:
    state, witness = field.state, field.journal.witnesses[seat]
    known = np.array(state.players[seat].knowledge.last_seen) != NEVER
    in_sight = sight.spots(points_array([unit.position for unit in arrivals]))[seat]
    seen_arrivals = [
        Sighting(TICKS_PER_TURN, unit.id, unit.kind, unit.owner, rounded(unit.position))
        for unit, seen in zip(arrivals, in_sight, strict=True)
        if seen or sight.cells[seat, index_of(state.players[unit.owner].base, field.size)]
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
        arrivals=sorted(seen_arrivals, key=lambda arrival: arrival.unit),
        notes=notes,
        frags_earned=witness.frags_earned,
        betirium_unloaded=witness.betirium_unloaded,
    )


def _tracks(journal: Journal, seat: int) -> Iterator[Track]:
    for row in np.flatnonzero(journal.seen[:, seat].any(axis=0)).tolist():
        unit, deployed_at = journal.roster[row], journal.deployed_at.get(row)
        edges = np.flatnonzero(np.diff(journal.seen[:, seat, row], prepend=False, append=False))
        for first, end in edges.reshape(-1, 2).tolist():
            splits = deployed_at is not None and first < deployed_at < end
            for start, stop in (
                [(first, deployed_at), (deployed_at, end)] if splits else [(first, end)]
            ):
                before = deployed_at is not None and start < deployed_at
                kind, health = (
                    journal.starting_kinds[row] if before else (unit.kind, unit.stats.max_health)
                )
                track = Track(
                    unit.id, kind, unit.owner, _poses(journal.poses[start:stop, row], start)
                )
                if unit.owner == seat:
                    track.max_health = health
                    track.activities = [
                        (tick, reason)
                        for tick, reason in journal.activities[row]
                        if start <= tick < stop and reason
                    ]
                yield track


def _poses(by_tick: Floats, first_tick: int) -> list[Pose]:
    """Keeps the poses where the pace changes. It reads no tick outside the sighting."""
    kept = np.ones(len(by_tick), bool)
    if len(by_tick) > 2:
        bend = np.abs(by_tick[2:] - 2 * by_tick[1:-1] + by_tick[:-2])
        curves = (bend > 1e-6).any(axis=1) & (np.arange(len(bend)) % _LONGEST_GAP_TICKS == 0)
        kept[1:-1] = (bend > _EVEN).any(axis=1) | curves
    ticks = (np.flatnonzero(kept) + first_tick).tolist()
    return [
        (tick, x, y, heading, turret, max(health, 0.1))
        for tick, (x, y, heading, turret, health) in zip(
            ticks, by_tick[kept].round(1).tolist(), strict=True
        )
    ]
