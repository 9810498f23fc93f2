"""How a fight would go, worked out by the rules of combat from what a view holds."""

from collections.abc import Mapping

from game.rulesets.starfall.abilities import Abilities, faction_tech
from game.rulesets.starfall.colonies import forecast_colony, limits_of
from game.rulesets.starfall.combat import Ground, Side, fight
from game.rulesets.starfall.empire import Empire
from game.rulesets.starfall.events import Battle
from game.rulesets.starfall.figures import (
    BRANCHES,
    GUARDIAN_BATTLESHIPS,
    Owner,
    Ships,
    Tech,
    level_cost,
)
from game.rulesets.starfall.probes import probe_tech_by
from game.rulesets.starfall.ships import pooled
from game.rulesets.starfall.state import Colony
from game.rulesets.starfall.view import View


def estimated_tech(view: View, owner: Owner) -> Tech:
    """A score is all the research ever done, which this spreads evenly over the branches.

    What the viewer's own levels cost beyond its score is a head start that everyone had. A
    stranger is taken for the viewer's equal."""
    if isinstance(owner, str):
        return faction_tech(owner, probe_tech_by(view.turn))
    other = view.players[owner]
    if other.tech is not None:
        return other.tech
    me = other if view.seat is None else view.players[view.seat]
    spent = sum(level_cost(n + 1) for level in (me.tech or {}).values() for n in range(level))
    my_score = me.score or 0.0
    head_start = max(0.0, spent + sum((me.progress or {}).values()) - my_score)
    points = head_start + (my_score if other.score is None else other.score)
    tech = dict.fromkeys(BRANCHES, 0)
    while True:
        for branch in BRANCHES:
            points -= level_cost(tech[branch] + 1)
            if points < 0:
                return tech
            tech[branch] += 1


def estimated_abilities(view: View, owner: Owner) -> Abilities:
    return Abilities(view.designs, estimated_tech(view, owner), {}, {})


def forces_at(view: View, star: str) -> dict[Owner, Ships]:
    """Others' ships at a star, as seen now or last seen."""
    fleets = [*view.fleets.values(), *(seen.fleet for seen in view.last_seen.values())]
    forces: dict[Owner, Ships] = {}
    for fleet in fleets:
        if fleet.star == star and fleet.owner != view.seat:
            forces[fleet.owner] = pooled([forces.get(fleet.owner, {}), fleet.ships])
    if star in view.guarded and "guardians" not in forces:
        forces["guardians"] = {"battleship": GUARDIAN_BATTLESHIPS}
    return forces


def assumed_colony(view: View, empire: Empire, star: str) -> Colony | None:
    """Another's colony as combat would find it at the end of this turn.

    Without a fleet in orbit its figures are unknown, and it is taken to be at its limits."""
    known = view.colonies.get(star) or view.claims.get(star)
    if known is None or known.owner == empire.seat or star not in empire.stars:
        return None
    abilities, seen = estimated_abilities(view, known.owner), view.colonies.get(star)
    if seen is None or seen.population is None:
        limits = limits_of(empire.stars[star], abilities)
        return Colony(
            known.owner, limits.population.value, limits.factories.value, limits.troops.value
        )
    colony = Colony(seen.owner, seen.population, seen.factories or 0.0, seen.troops or 0.0)
    return forecast_colony(colony, empire.stars[star], abilities).after


def odds(
    view: View,
    empire: Empire,
    star: str,
    ships: Ships,
    *,
    bombard: bool | None = None,
    invade: bool | None = None,
    against: Mapping[Owner, Ships] | None = None,
) -> Battle | None:
    """One turn of fighting for these ships at that star, or None if there would be none.

    `bombard` and `invade` default to the empire's marks, and `against` to `forces_at`. A seat
    counts as an enemy if either side's stance is war. Enemies bombard and invade if they can."""
    me, player = empire.seat, empire.player

    def hostile(owner: Owner) -> bool:
        if isinstance(owner, str):
            return True
        return "war" in (player.relations.get(owner), player.stances.get(owner))

    def at_war(one: Owner, other: Owner) -> bool:
        if isinstance(one, str) or isinstance(other, str):
            return one != other
        return me in (one, other) and one != other and hostile(other if one == me else one)

    sides = [
        Side(
            owner,
            dict(group),
            estimated_abilities(view, owner),
            bombards=owner != "guardians",
            invades=isinstance(owner, int),
        )
        for owner, group in (forces_at(view, star) if against is None else against).items()
    ]
    if ships:
        bombard = star in player.bombard if bombard is None else bombard
        invade = star in player.invade if invade is None else invade
        sides.append(Side(me, dict(ships), empire.abilities, bombard, invade))
    ground = Ground()
    if star in empire.colonies:
        grown = forecast_colony(empire.colonies[star], empire.stars[star], empire.abilities).after
        ground = Ground(grown, empire.abilities)
    elif colony := assumed_colony(view, empire, star):
        ground = Ground(colony, estimated_abilities(view, colony.owner))
    return fight(star, sides, ground, at_war)
