"""What a debrief says of a game of Shapes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.analysis import Advice, Analyst, Counts, Findings, Incident, Loss, best_rival
from game.engine.facts import Fact
from game.games.shapes.rules.dice import losses, odds
from game.games.shapes.rules.events import Event, Report
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.grid import Cell
from game.games.shapes.rules.pieces import FORTS, Kind
from game.games.shapes.rules.resolving import MOST_CARRIED
from game.games.shapes.rules.state import State
from game.games.shapes.rules.victory import scores

# A battle's weight is the number of fighters that fell.
FOUNDING_WEIGHT, SIEGE_WEIGHT, CONQUEST_WEIGHT = 2, 8, 20


def _study(before: State, record: Report, after: State) -> Findings:
    findings = Findings(
        Fact("round", {"round": before.round}) if before.round else Fact("claiming")
    )
    kinds = {event.kind for event in record.events}
    if "undone" in kinds:
        for event in before.deeds[before.turn][len(after.deeds[before.turn]) :]:
            _count(findings, event, Field(after), -1)
        return findings
    for event in record.events:
        _count(findings, event, Field(before), 1)
        findings.incidents += _incidents(event)
    if "ended" in kinds and before.round and "founded" not in kinds:
        findings.count(before.turn, "wasted", max(0, before.points[before.turn] - MOST_CARRIED))
    return findings


def _count(findings: Findings, event: Event, field: Field, sign: int) -> None:
    """`field` is from before the event."""
    for owner, by, pieces in _casualties(event, field):
        findings.losses += [Loss(owner, kind, sign * n, by) for kind, n in pieces.items() if n]
        findings.count(owner, f"lost_{event.kind}", sign * pieces.total())
    findings.count(event.seat, event.kind, sign)
    if event.fighters and odds(*event.fighters) < 0.5:
        findings.count(event.seat, "long_shots")
        findings.count(event.seat, "long_shots_lost", not event.won)


def _casualties(event: Event, field: Field) -> Iterator[tuple[int, int, Counter[Kind]]]:
    """Whose, to whom, and what."""
    seat, victim, piece, target = event.seat, event.victim, event.piece, event.target
    if victim is None:
        return
    if event.kind == "trapped" and piece:
        yield seat, victim, _whole(field, event.start, piece, event.troops)
    elif event.kind in ("shot", "bombed") and target:
        yield victim, seat, Counter([target])
    elif event.kind in ("ringed", "besieged") and target:
        yield victim, seat, _whole(field, event.at, target, event.troops)
    elif event.fighters and piece and target:
        ours, theirs = _dead(event)
        yield seat, victim, _fallen(field, event.start, piece, event.fighters[0], ours)
        yield victim, seat, _fallen(field, event.at, target, event.fighters[1], theirs)


def _dead(battle: Event) -> tuple[int, int]:
    throws = [losses(throw) for throw in battle.throws]
    return sum(ours for ours, _ in throws), sum(theirs for _, theirs in throws)


def _fallen(field: Field, at: Cell | None, kind: Kind, fighters: int, dead: int) -> Counter[Kind]:
    """A vehicle goes after the troops in it."""
    if kind == "troop" or dead < fighters:
        return Counter({"troop": dead})
    return _whole(field, at, kind, fighters - 1)


def _whole(field: Field, at: Cell | None, kind: Kind, troops: int) -> Counter[Kind]:
    if kind == "troop":
        return Counter({"troop": troops})
    planes = field.squares[at].planes if at and kind == "carrier" else ()
    return Counter[Kind]({"troop": troops + sum(planes), "plane": len(planes)}) + Counter([kind])


def _incidents(event: Event) -> Iterator[Incident]:
    """Only those that cannot be undone."""
    if event.at is None:
        return
    at = {"row": event.at[0], "column": event.at[1]}
    if event.kind == "conquered":
        yield Incident(event.seat, Fact("conquered", {**at}), CONQUEST_WEIGHT)
    elif event.kind == "besieged" and event.target in FORTS:
        yield Incident(event.seat, Fact("besieged", {**at, "kind": event.target}), SIEGE_WEIGHT)
    elif event.kind == "founded":
        yield Incident(event.seat, Fact("founded", {**at}), FOUNDING_WEIGHT)
    elif event.kind == "fought":
        ours, theirs = _dead(event)
        fact = Fact("attacked", {**at, "own": ours, "other": theirs})
        yield Incident(event.seat, fact, ours + theirs)


def _advise(seat: int, counts: Sequence[Counts], last: State) -> Iterator[Advice]:
    own = counts[seat]
    if (wasted := int(own["wasted"])) >= 3:
        yield Advice(Fact("wasted_points", {"count": wasted}), min(0.9, 0.2 + wasted / 40))
    if (most := int(best_rival(seat, counts, "founded"))) > own["founded"]:
        fact = Fact("few_bases", {"own": int(own["founded"]), "most": most})
        yield Advice(fact, 0.8 * (1 - own["founded"] / most))
    if (lost := int(own["long_shots_lost"])) >= 2 and 2 * lost >= own["long_shots"]:
        fact = Fact("long_shots", {"count": int(own["long_shots"]), "lost": lost})
        yield Advice(fact, min(0.7, 0.2 + 0.1 * lost))
    for kind, count, least, each in (
        ("lost_to_sieges", own["lost_besieged"], 1, 0.45),
        ("lost_to_rings", own["lost_ringed"], 2, 0.12),
        ("lost_to_traps", own["lost_trapped"], 2, 0.1),
        ("lost_to_fire", own["lost_shot"] + own["lost_bombed"], 4, 0.05),
    ):
        if count >= least:
            yield Advice(Fact(kind, {"count": int(count)}), min(0.85, each * count))


ANALYST: Analyst[State, Report] = Analyst(
    measure=lambda state: Fact("score"),
    lead=lambda state: scores(Field(state)),
    study=_study,
    advise=_advise,
)
