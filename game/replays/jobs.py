"""A debrief's rule work: plain data in and out, and no Django, so that it can run in a pool.

With `general`, or for a game with no analyst, it goes by the scores alone.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from game.engine import codec
from game.engine.analysis import Advice, AnyAnalyst, Findings
from game.engine.facts import Fact
from game.engine.ruleset import AnyRuleset
from game.engine.teams import Teams
from game.games import ruleset_for
from game.replays.findings import Conclusions, Notes, Reading, Toll
from game.replays.turning_points import margin, turning_points

MOST_ADVICE = 3
CLOSE_PERCENT = 20

StoredStep = tuple[int, bytes, bytes | None]
"""Its number, the state after it, and its record."""


def read(
    game: str, seats: int, stored: bytes | None, steps: Sequence[StoredStep], *, general: bool
) -> bytes:
    """Adds to the notes. The first of `steps` is the last that they hold, or the start."""
    ruleset = ruleset_for(game)
    analyst = None if general else ruleset.analyst
    state = codec.unpack(steps[0][1], ruleset.state_type)
    if stored:
        notes = codec.unpack(stored, Notes)
    else:
        notes = Notes(
            measure=analyst.measure(state) if analyst else Fact("score"),
            readings=[Reading(0, Fact("start"), _lead(ruleset, analyst, state, seats))],
            tolls=[Toll() for _ in range(seats)],
            counts=[{} for _ in range(seats)],
        )
    for step, packed, record in steps[1:]:
        before, state = state, codec.unpack(packed, ruleset.state_type)
        if analyst:
            assert record is not None
            findings = analyst.study(before, codec.unpack(record, ruleset.report_type), state)
        else:
            findings = Findings(Fact("step", {"step": step}))
        _note(
            notes, Reading(step, findings.period, _lead(ruleset, analyst, state, seats)), findings
        )
    return codec.pack(notes)


def conclude(
    game: str,
    stored: bytes,
    last: bytes,
    gave_up: Collection[int],
    *,
    general: bool,
    teams: Teams = (),
) -> bytes:
    """`gave_up` has the seat whose resignation ended the match, if one did."""
    ruleset, notes = ruleset_for(game), codec.unpack(stored, Notes)
    analyst = None if general else ruleset.analyst
    state = codec.unpack(last, ruleset.state_type)
    counts = [defaultdict(float, each) for each in notes.counts]
    advice = []
    for seat in range(len(counts)):
        found = list(analyst.advise(seat, counts, state)) if analyst else []
        if seat in gave_up and not teams:
            found += _on_giving_up(notes.readings[-1], seat)
        found.sort(key=lambda each: -each.weight)
        advice.append([each.fact for each in found[:MOST_ADVICE]])
    points = turning_points(notes, teams)
    return codec.pack(
        Conclusions(notes.measure, notes.readings, points, notes.tolls, advice, notes.unclaimed)
    )


def _lead(
    ruleset: AnyRuleset, analyst: AnyAnalyst | None, state: object, seats: int
) -> list[float]:
    """In whole numbers, so that the chart and every sentence agree."""
    if analyst:
        values = analyst.lead(state)
    else:
        outcome = ruleset.standing(state).outcome if ruleset.standing else ruleset.outcome(state)
        values = outcome.scores if outcome else [0] * seats
    return [float(round(value)) for value in values]


def _note(notes: Notes, reading: Reading, findings: Findings) -> None:
    pairs = zip(notes.readings[-1].values, reading.values, strict=True)
    moved = sum(abs(now - was) for was, now in pairs)
    if notes.readings[-1].period == reading.period:
        notes.readings.pop()
    index = len(notes.readings)
    notes.readings.append(reading)
    if moved >= notes.surges.get(index, (0, 0))[1]:
        notes.surges[index] = reading.step, moved
    for incident in findings.incidents:
        if index not in notes.peaks or incident.weight > notes.peaks[index][1].weight:
            notes.peaks[index] = reading.step, incident
    for seat, counts in findings.counts.items():
        for name, amount in counts.items():
            notes.counts[seat][name] = notes.counts[seat].get(name, 0) + amount
    for loss in findings.losses:
        if loss.owner is not None:
            _add(notes.tolls[loss.owner].lost, loss.kind, loss.count)
            notes.unclaimed += loss.count if loss.by is None else 0
        if loss.by is not None and loss.by != loss.owner:
            _add(notes.tolls[loss.by].destroyed, loss.kind, loss.count)


def _add(counts: dict[str, int], kind: str, count: int) -> None:
    counts[kind] = counts.get(kind, 0) + count
    if not counts[kind]:
        del counts[kind]


def _on_giving_up(last: Reading, seat: int) -> Iterator[Advice]:
    if len(last.values) < 2 or not last.step or max(last.values) <= 0:
        return
    own = last.values[seat]
    other = own - margin(last.values, seat)
    if 100 * (other - own) <= CLOSE_PERCENT * other:
        yield Advice(Fact("resigned_close", {"own": own, "other": other}), 2)
