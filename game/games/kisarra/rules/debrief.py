"""What a debrief says of a match of Kisarra."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.engine.analysis import (
    Advice,
    Analyst,
    Counts,
    Findings,
    Incident,
    Loss,
    best_rival,
    percent,
)
from game.engine.facts import Fact
from game.engine.teams import partners_of, team_of
from game.games.kisarra.rules.designs import ARMED, HARVESTERS
from game.games.kisarra.rules.report import Report, Track, Wreck
from game.games.kisarra.rules.scoring import joint_tally, whole
from game.games.kisarra.rules.state import State

IDLE = ("idle", "route_ended", "nothing_to_dig", "out_of_supplies", "no_road_to_source")
LOPSIDED = 1.5
"""One figure is this many times another before the gap is worth advice."""


def _study(before: State, record: Report, after: State) -> Findings:
    findings = Findings(Fact("turn", {"turn": record.turn}))
    for seat, player in enumerate(after.players):
        if not player.surrendered:
            _count_units(findings, seat, [track for track in record.tracks if track.owner == seat])
        lost = Counter[str](wreck.kind for wreck in record.wrecks if wreck.owner == seat)
        if lost:
            worth = sum(before.catalogue[w.kind].cost for w in record.wrecks if w.owner == seat)
            findings.incidents.append(Incident(seat, Fact("lost_units", dict(lost)), worth))
    for wreck in record.wrecks:
        _count_wreck(findings, wreck, _killer(wreck, record, len(before.players)), before)
    return findings


def _count_units(findings: Findings, seat: int, tracks: Sequence[Track]) -> None:
    findings.count(seat, "turns")
    findings.count(seat, "unarmed_turns", not any(track.kind in ARMED for track in tracks))
    for track in tracks:
        if track.kind in HARVESTERS:
            findings.count(seat, "harvester_turns")
            findings.count(seat, "harvester_ticks", track.poses[-1][0])
            findings.count(seat, "idle_harvester_ticks", _idle_ticks(track))
        # A reason at tick 0 is from the turn before.
        if track.kind != "depot" and any(
            tick and reason == "out_of_supplies" for tick, reason in track.activities
        ):
            findings.count(seat, "strandings")


def _idle_ticks(track: Track) -> int:
    changes = [*track.activities, (track.poses[-1][0] + 1, "idle")]
    return sum(
        max(0, until - max(tick, 1))
        for (tick, reason), (until, _) in pairwise(changes)
        if reason in IDLE
    )


def _killer(wreck: Wreck, record: Report, seats: int) -> int | None:
    if wreck.killer:
        return wreck.killer.owner
    if any((hit.unit, hit.tick) == (wreck.unit, wreck.tick) for hit in record.friendly_hits):
        return wreck.owner
    return 1 - wreck.owner if seats == 2 else None


def _count_wreck(findings: Findings, wreck: Wreck, killer: int | None, state: State) -> None:
    owner = wreck.owner
    if killer in team_of(state.settings.teams, owner):
        killer = owner
    findings.losses.append(Loss(owner, wreck.kind, 1, killer))
    findings.count(owner, "lost")
    findings.count(owner, "harvesters_lost", wreck.kind in HARVESTERS)
    if killer == owner:
        findings.count(owner, "lost_to_own_shells")
    elif wreck.killer and wreck.killer.shell:
        findings.count(owner, "lost_to_shells")
    findings.count(owner, "kg_lost", state.catalogue[wreck.kind].cost)


def _advise(seat: int, counts: Sequence[Counts], last: State) -> Iterator[Advice]:
    yield from _on_the_score(seat, last)
    yield from _on_mining(seat, counts)
    partners = partners_of(last.settings.teams, seat)
    yield from _on_fighting(seat, counts, partners)


def _on_the_score(seat: int, last: State) -> Iterator[Advice]:
    total = joint_tally(last, seat)
    halves = whole(total.collected), whole(total.frags)
    if max(halves) > LOPSIDED * min(halves):
        kind = "few_frags" if halves[1] < halves[0] else "little_betirium"
        fact = Fact(kind, {"kg": halves[0], "frags": halves[1]})
        yield Advice(fact, 0.8 * (1 - min(halves) / max(halves)))


def _on_mining(seat: int, counts: Sequence[Counts]) -> Iterator[Advice]:
    own = counts[seat]
    if (idle := percent(own["idle_harvester_ticks"], own["harvester_ticks"])) >= 10:
        yield Advice(Fact("idle_harvesters", {"percent": idle}), 0.2 + idle / 60)
    if lost := int(own["harvesters_lost"]):
        yield Advice(Fact("harvesters_lost", {"count": lost}), min(0.7, 0.2 + 0.15 * lost))
    averages = [round(each["harvester_turns"] / max(1, each["turns"]), 1) for each in counts]
    if max(averages) > LOPSIDED * averages[seat] and own["turns"]:
        fact = Fact("few_harvesters", {"own": averages[seat], "most": max(averages)})
        yield Advice(fact, 0.8 * (1 - averages[seat] / max(averages)))


def _on_fighting(seat: int, counts: Sequence[Counts], partners: list[int]) -> Iterator[Advice]:
    own = counts[seat]
    unarmed, turns, lost = int(own["unarmed_turns"]), int(own["turns"]), int(own["lost"])
    armed_rival = max(
        each["turns"] - each["unarmed_turns"]
        for other, each in enumerate(counts)
        if other not in partners
    )
    if 3 * unarmed >= turns > 0 and armed_rival >= turns - unarmed + 2:
        yield Advice(Fact("unarmed", {"count": unarmed, "turns": turns}), 0.7 * unarmed / turns)
    if (stranded := int(own["strandings"])) >= 2:
        yield Advice(Fact("stranded", {"count": stranded}), min(0.6, 0.1 * stranded))
    if friendly := int(own["lost_to_own_shells"]):
        yield Advice(Fact("own_shells", {"count": friendly}), min(0.6, 0.2 * friendly))
    if (shelled := int(own["lost_to_shells"])) >= max(2, lost / 3):
        yield Advice(Fact("shelled", {"count": shelled, "lost": lost}), 0.7 * shelled / lost)
    theirs = best_rival(seat, counts, "kg_lost", partners)
    if lost >= 3 and own["kg_lost"] > LOPSIDED * theirs:
        fact = Fact("costly_fights", {"kg": whole(own["kg_lost"]), "theirs": whole(theirs)})
        yield Advice(fact, 0.8 * (1 - theirs / own["kg_lost"]))


ANALYST: Analyst[State, Report] = Analyst(
    measure=lambda state: Fact("score"),
    lead=lambda state: [joint_tally(state, seat).score for seat in range(len(state.players))],
    study=_study,
    advise=_advise,
)
