"""What a debrief says of a game of Starfall."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.analysis import Advice, Analyst, Counts, Findings, Incident, Loss
from game.engine.facts import Fact
from game.engine.teams import team_of
from game.games.starfall.rules.events import Battle, Captured, Colonized, Report, SpaceLosses
from game.games.starfall.rules.figures import WARSHIPS, Owner
from game.games.starfall.rules.scoring import joint_score, survivors
from game.games.starfall.rules.ships import hulls, worth
from game.games.starfall.rules.state import State

# An incident's weight is in industry, as a ship's cost is.
SETTLED_WEIGHT, COLONY_WEIGHT, LAST_COLONY_WEIGHT = 150, 800, 2400


def _seat(owner: Owner) -> int | None:
    return owner if isinstance(owner, int) else None


def _study(before: State, record: Report, after: State) -> Findings:
    findings = Findings(Fact("turn", {"turn": record.turn}))
    _count_empires(findings, before, after)
    battles = {event.star: event for event in record.events if isinstance(event, Battle)}
    for event in record.events:
        if isinstance(event, Battle):
            for side in event.space:
                _count_ships(findings, event, side, before)
            for raid in event.bombardments:
                if raid.destroyed:
                    _count_fall(findings, event, raid.defender, raid.owner, after)
        elif isinstance(event, Captured):
            _count_fall(findings, battles[event.star], event.loser, event.seat, after)
        elif isinstance(event, Colonized):
            fact = Fact("settled", {"star": _name(after, event.star)})
            findings.incidents.append(Incident(event.seat, fact, SETTLED_WEIGHT))
    return findings


def _name(state: State, star: str) -> str:
    return state.stars[star].name or star


def _count_empires(findings: Findings, before: State, after: State) -> None:
    colonies = Counter(colony.owner for colony in before.colonies.values())
    waiting = {owner for owner, _ in _parked_settlers(before) & _parked_settlers(after)}
    for seat in survivors(before):
        rivals = (
            count
            for owner, count in colonies.items()
            if owner not in team_of(before.settings.teams, seat)
        )
        findings.count(seat, "turns")
        findings.count(seat, "colonies", colonies[seat])
        findings.count(seat, "rival_colonies", max(rivals, default=0))
        findings.count(seat, "settler_turns", seat in waiting)
        own = (colony for colony in after.colonies.values() if colony.owner == seat)
        findings.count(seat, "stimulated_turns", any(colony.stimulate for colony in own))


def _parked_settlers(state: State) -> set[tuple[Owner, str]]:
    return {
        (fleet.owner, fleet.star)
        for fleet in state.fleets.values()
        if fleet.star and not fleet.waypoints and "colony_ship" in fleet.ships
    }


def _count_ships(findings: Findings, battle: Battle, side: SpaceLosses, state: State) -> None:
    foes = [
        other
        for other in battle.space
        if side.owner in other.enemies or other.owner in side.enemies
    ] or [other for other in battle.space if other is not side]
    seat, by = _seat(side.owner), _seat(foes[0].owner) if len(foes) == 1 else None
    # A damaged ship is repaired, and is no loss.
    sunk = {
        ship: count
        for ship, points in side.ships.items()
        if (count := hulls(points) - max(0, hulls(points - side.lost.get(ship, 0.0))))
    }
    findings.losses += [Loss(seat, ship, count, by) for ship, count in sunk.items()]
    if seat is None:
        return
    findings.count(seat, "battles")
    if not sunk:
        return
    ships = sum(sunk.values())
    fact = Fact("lost_ships", {"count": ships, "star": _name(state, battle.star)})
    findings.incidents.append(Incident(seat, fact, worth(sunk, state.designs)))
    if [foe.owner for foe in foes] == ["guardians"]:
        findings.count(seat, "lost_to_guardians", ships)
    elif sum(worth(foe.ships, state.designs) for foe in foes) > worth(side.ships, state.designs):
        findings.count(seat, "outweighed")
        findings.count(seat, "lost_outweighed", ships)


def _count_fall(findings: Findings, battle: Battle, loser: int, by: Owner, after: State) -> None:
    findings.losses.append(Loss(loser, "colony", 1, _seat(by)))
    findings.count(loser, "colonies_lost")
    guarded = any(
        side.owner == loser and not side.ships.keys().isdisjoint(WARSHIPS) for side in battle.space
    )
    findings.count(loser, "fell_unguarded", not guarded)
    alive = after.players[loser].alive
    fact = Fact("lost_colony" if alive else "fell", {"star": _name(after, battle.star)})
    findings.incidents.append(Incident(loser, fact, COLONY_WEIGHT if alive else LAST_COLONY_WEIGHT))


def _advise(seat: int, counts: Sequence[Counts], last: State) -> Iterator[Advice]:
    own = counts[seat]
    if not (turns := int(own["turns"])):
        return
    held, most = (round(own[name] / turns, 1) for name in ("colonies", "rival_colonies"))
    if most > 1.2 * held:
        yield Advice(Fact("few_colonies", {"own": held, "most": most}), 0.3 + (1 - held / most))
    if (waited := int(own["settler_turns"])) >= 5:
        fact = Fact("idle_settlers", {"count": waited, "turns": turns})
        yield Advice(fact, 0.2 + 0.6 * waited / turns)
    if unguarded := int(own["fell_unguarded"]):
        fact = Fact("unguarded", {"count": unguarded, "lost": int(own["colonies_lost"])})
        yield Advice(fact, min(0.8, 0.3 + 0.1 * unguarded))
    if (ships := int(own["lost_outweighed"])) >= 3:
        figures = {"count": int(own["outweighed"]), "battles": int(own["battles"]), "ships": ships}
        yield Advice(Fact("outweighed", {**figures}), 0.7 * own["outweighed"] / own["battles"])
    if (ships := int(own["lost_to_guardians"])) >= 3:
        yield Advice(Fact("guardians", {"count": ships}), 0.25)
    stored, used = round(last.players[seat].supplies), int(own["stimulated_turns"])
    if stored >= 20 and 2 * used < turns:
        fact = Fact("unused_supplies", {"supplies": float(stored), "count": used, "turns": turns})
        yield Advice(fact, 0.5 * (1 - used / turns))


def _lead(state: State) -> list[float]:
    living = survivors(state)
    return [
        joint_score(state, seat) if set(team_of(state.settings.teams, seat)) & set(living) else 0
        for seat in range(len(state.players))
    ]


ANALYST: Analyst[State, Report] = Analyst(
    measure=lambda state: Fact("living_score"),
    lead=_lead,
    study=_study,
    advise=_advise,
)
