"""What a debrief says of a game of Three Flanks."""

from collections.abc import Iterator, Sequence

from game.engine.analysis import Advice, Analyst, Counts, Findings, Incident, Loss, percent
from game.engine.facts import Fact
from game.games.flanks.rules.events import Battle, Captured, Destroyed, Marched, Report
from game.games.flanks.rules.regions import HEADQUARTERS, SEATS, TOWNS, enemy_of
from game.games.flanks.rules.state import State
from game.games.flanks.rules.troops import ARM_NAMES, less, total

# A battle's weight is the share of all troops that died in it.
TOWN_WEIGHT, HEADQUARTERS_WEIGHT = 0.04, 0.5


def _study(before: State, record: Report, after: State) -> Findings:
    findings = Findings(Fact("turn", {"turn": record.turn}))
    for seat in SEATS:
        dead = less(after.losses[seat], before.losses[seat])
        findings.losses += [
            Loss(seat, arm, count, enemy_of(seat))
            for arm, count in zip(ARM_NAMES, dead, strict=True)
            if count
        ]
        if record.phase == "march":
            marched = any(isinstance(e, Marched) and e.march.seat == seat for e in record.events)
            findings.count(seat, "marching_turns")
            findings.count(seat, "still_turns", not marched)
        if after.phase != "deploy":
            findings.count(seat, "turns")
            findings.count(seat, "towns", sum(after.owners[town] == seat for town in TOWNS))
    trapped = {e.region: sum(e.troops) for e in record.events if isinstance(e, Destroyed)}
    for event in record.events:
        match event:
            case Battle():
                _count_battle(findings, event, trapped.get(event.region, 0), before)
            case Captured(seat, region) if region == HEADQUARTERS[enemy_of(seat)]:
                findings.incidents.append(Incident(seat, Fact("took_home"), HEADQUARTERS_WEIGHT))
                guard = before.troops[enemy_of(seat)].get(region, ()) if before.battles else ()
                findings.count(enemy_of(seat), "home_guard", sum(guard))
            case Captured(seat, region) if region in TOWNS:
                fact = Fact("took_town", {"region": region})
                findings.incidents.append(Incident(seat, fact, TOWN_WEIGHT))
    return findings


def _count_battle(findings: Findings, battle: Battle, trapped: int, state: State) -> None:
    winner, loser = battle.winner, enemy_of(battle.winner)
    brought = [total(side.flanks) for side in battle.sides]
    dead = [sum(brought[seat]) - sum(battle.sides[seat].troops) for seat in SEATS]
    dead[loser] += trapped
    everyone = sum(sum(troops) for garrisons in state.troops for troops in garrisons.values())
    fact = Fact("won_battle", {"region": battle.region, "own": dead[winner], "other": dead[loser]})
    findings.incidents.append(Incident(winner, fact, sum(dead) / everyone))
    findings.count(loser, "defeats")
    findings.count(loser, "trapped", trapped)
    health = [state.figures.health_of(troops) for troops in brought]
    findings.count(loser, "outnumbered", health[loser] < health[winner])
    volleys = battle.rounds[0].volleys if battle.rounds else []
    turned = any(each.seat == winner and each.target != each.flank for each in volleys)
    findings.count(loser, "outflanked", turned)


def _advise(seat: int, counts: Sequence[Counts], last: State) -> Iterator[Advice]:
    own, other = counts[seat], counts[enemy_of(seat)]
    if last.over and last.owners[HEADQUARTERS[seat]] != seat:
        yield Advice(Fact("home_fell", {"turn": last.turn, "count": int(own["home_guard"])}), 1)
    towns = [round(each["towns"] / max(1, each["turns"]), 1) for each in (own, other)]
    if towns[1] >= towns[0] + 0.3:
        fact = Fact("few_towns", {"own": towns[0], "other": towns[1]})
        yield Advice(fact, 0.3 + 0.6 * (1 - towns[0] / towns[1]))
    defeats = int(own["defeats"])
    for kind, weight in (("outnumbered", 0.6), ("outflanked", 0.5)):
        if count := int(own[kind]):
            fact = Fact(kind, {"count": count, "defeats": defeats})
            yield Advice(fact, weight * count / (defeats + 1))
    if trapped := int(own["trapped"]):
        yield Advice(Fact("trapped", {"count": trapped}), trapped / sum(last.losses[seat]))
    still, turns = int(own["still_turns"]), int(own["marching_turns"])
    if percent(still, turns) >= 30 and still >= 2:
        yield Advice(Fact("stood_still", {"count": still, "turns": turns}), 0.8 * still / turns)


ANALYST: Analyst[State, Report] = Analyst(
    measure=lambda state: Fact("points"),
    lead=lambda state: state.points,
    study=_study,
    advise=_advise,
)
