"""What a debrief says of a game of HotCiv."""

from collections.abc import Iterator, Sequence

from game.engine.analysis import Advice, Analyst, Counts, Findings, Incident, Loss, percent
from game.engine.facts import Fact
from game.games.hotciv.rules import events
from game.games.hotciv.rules.combat import dice_odds
from game.games.hotciv.rules.events import Report
from game.games.hotciv.rules.settings import BLUE, RED
from game.games.hotciv.rules.state import State
from game.games.hotciv.rules.victory import cities_of

# A fight's weight is the cost of the unit that fell.
FOUNDING_WEIGHT, DECISIVE_WEIGHT, CAPTURE_WEIGHT = 8, 40, 60


def _measure(state: State) -> Fact:
    """The game has no score, so the lead is in whatever wins it."""
    by_victory = {"attacks": "attacks_won", "switch": "cities_and_attacks"}
    return Fact(by_victory.get(state.settings.victory, "cities"))


def _lead(state: State) -> Sequence[int]:
    victory = state.settings.victory
    return [
        (victory != "attacks") * cities_of(state, seat)
        + (victory in ("attacks", "switch")) * state.attacks[seat]
        for seat in (RED, BLUE)
    ]


def _study(before: State, record: Report, after: State) -> Findings:
    findings = Findings(Fact("round", {"round": before.round + 1}))
    fought = any(isinstance(event, events.Fought) for event in record.events)
    for event in record.events:
        match event:
            case events.Fought():
                _count_fight(findings, event, after)
            case events.Captured(seat, (row, column)):
                findings.losses.append(Loss(1 - seat, "city", 1, seat))
                findings.count(1 - seat, "cities_lost")
                findings.count(1 - seat, "empty_cities_lost", not fought)
                fact = Fact("took_city", {"row": row, "column": column})
                findings.incidents.append(Incident(seat, fact, CAPTURE_WEIGHT))
            case events.Founded(seat, (row, column)):
                findings.count(seat, "founded")
                fact = Fact("founded", {"row": row, "column": column})
                findings.incidents.append(Incident(seat, fact, FOUNDING_WEIGHT))
            case events.TurnEnded(seat):
                _count_idlers(findings, seat, before)
    return findings


def _count_fight(findings: Findings, fight: events.Fought, after: State) -> None:
    attacker, defender = (fight.seat, fight.attacker), (1 - fight.seat, fight.defender)
    (winner, victor), (loser, fallen) = (attacker, defender) if fight.won else (defender, attacker)
    findings.losses.append(Loss(loser, fallen, 1, winner))
    fact = Fact("beat", {"victor": victor, "fallen": fallen})
    weight = DECISIVE_WEIGHT if after.ending else after.figures[fallen].cost
    findings.incidents.append(Incident(winner, fact, weight))
    findings.count(loser, "settlers_lost", fallen == "settler")
    findings.count(fight.seat, "attacks")
    if fight.won:
        findings.count(loser, "lost_defending")
        findings.count(winner, "won_attacking")
    if fight.rolls and dice_odds(fight.attack, fight.defence) < 0.5:
        findings.count(fight.seat, "long_shots")
        findings.count(fight.seat, "long_shots_lost", not fight.won)


def _count_idlers(findings: Findings, seat: int, state: State) -> None:
    """A garrison and a fortified archer have their jobs."""
    cities = {city.at for city in state.cities}
    for unit in state.units:
        if unit.owner == seat and not unit.fortified and unit.at not in cities:
            findings.count(seat, "field_turns")
            findings.count(seat, "idle_turns", unit.moves > 0)


def _advise(seat: int, counts: Sequence[Counts], last: State) -> Iterator[Advice]:
    own, other = counts[seat], counts[1 - seat]
    if empty := int(own["empty_cities_lost"]):
        yield Advice(Fact("empty_cities", {"count": empty, "lost": int(own["cities_lost"])}), 0.9)
    if (lost := int(own["long_shots_lost"])) >= 2 and 2 * lost >= own["long_shots"]:
        fact = Fact("long_shots", {"count": int(own["long_shots"]), "lost": lost})
        yield Advice(fact, 0.3 + 0.5 * lost / own["attacks"])
    if own["lost_defending"] >= 1.5 * own["won_attacking"] + 2:
        figures = {"lost": int(own["lost_defending"]), "won": int(own["won_attacking"])}
        yield Advice(Fact("struck_first", {**figures}), 0.6)
    if settlers := int(own["settlers_lost"]):
        yield Advice(Fact("settlers_lost", {"count": settlers}), 0.5)
    if other["founded"] > own["founded"]:
        figures = {"own": int(own["founded"]), "other": int(other["founded"])}
        yield Advice(Fact("few_cities", {**figures}), 0.55)
    if (idle := percent(own["idle_turns"], own["field_turns"])) >= 40 and own["idle_turns"] >= 5:
        yield Advice(Fact("idle_units", {"percent": idle}), idle / 150)


ANALYST: Analyst[State, Report] = Analyst(
    measure=_measure,
    lead=_lead,
    study=_study,
    advise=_advise,
)
