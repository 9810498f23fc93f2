"""A whole state made from a view, with a guess in the place of all that is hidden."""

from msgspec.structs import replace

from game.engine.ruleset import Seat
from game.games.starfall.rules.abilities import Abilities, faction_tech
from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.colonies import limits_of
from game.games.starfall.rules.empire import Empire, empire_of
from game.games.starfall.rules.figures import (
    BRANCHES,
    GUARDIAN_BATTLESHIPS,
    Owner,
    Tech,
    level_cost,
)
from game.games.starfall.rules.probes import probe_tech_by
from game.games.starfall.rules.settings import Settings
from game.games.starfall.rules.state import Colony, Fleet, Player, Sighting, Star, State
from game.games.starfall.rules.view import View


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


def guessed_state(view: View, empire: Empire) -> State:
    """It shares its parts with the view and the empire, so play it only through a `Turn`."""
    stars = {id_: Star(at.x, at.y, at.name, type=at.type) for id_, at in view.stars.items()}
    stars |= empire.stars
    known = {
        seat: empire if seat == empire.seat else empire_of(view, seat=seat)
        for seat, player in enumerate(view.players)
        if player.tech is not None
    }
    colonies = {
        id_: _guessed_colony(view, id_, stars[id_])
        for id_, colony in (view.claims | view.colonies).items()
        if colony.owner not in known
    }
    return State(
        settings=Settings(view.mode, quantum=[player.quantum or {} for player in view.players]),
        designs=view.designs,
        generated=False,
        turn=view.turn,
        stars=stars,
        colonies=colonies | {id_: c for each in known.values() for id_, c in each.colonies.items()},
        fleets=others_fleets(view) | empire.fleets,
        players=[
            known[seat].player if seat in known else _guessed_player(view, empire, seat)
            for seat in range(len(view.players))
        ],
        memories=[],
        probe_tech=probe_tech_by(view.turn),
        news=[],
        most_colonies=0,
    )


def others_fleets(view: View) -> dict[str, Fleet]:
    """Those out of sight are where their last known course has taken them."""
    fleets = {
        id_: _flown_on(view, sighting)
        for id_, sighting in view.last_seen.items()
        if sighting.fleet.owner != "guardians" or sighting.fleet.star in view.guarded
    }
    fleets |= {id_: fleet for id_, fleet in view.fleets.items() if fleet.owner != view.seat}
    watched = {fleet.star for fleet in fleets.values() if fleet.owner == "guardians"}
    for id_ in view.guarded:
        if id_ not in watched:
            star = view.stars[id_]
            guard = Fleet("guardians", {"battleship": GUARDIAN_BATTLESHIPS}, id_, star.x, star.y)
            fleets[f"guardians of {id_}"] = guard
    return fleets


def _flown_on(view: View, sighting: Sighting) -> Fleet:
    fleet = sighting.fleet
    if not fleet.waypoints:
        return fleet
    goal = view.stars[fleet.waypoints[0]]
    flown, length = fleet.speed * (view.turn - sighting.turn), distance(fleet, goal)
    if flown >= length:
        return replace(fleet, star=fleet.waypoints[0], x=goal.x, y=goal.y, waypoints=[])
    x, y = (a + (b - a) * flown / length for a, b in ((fleet.x, goal.x), (fleet.y, goal.y)))
    return replace(fleet, star=None, x=x, y=y)


def _guessed_colony(view: View, id_: str, star: Star) -> Colony:
    """Without a fleet in orbit its figures are unknown, and it is taken to be at its limits."""
    seen = view.colonies.get(id_)
    if seen and seen.population is not None:
        return Colony(seen.owner, seen.population, seen.factories or 0.0, seen.troops or 0.0)
    owner = (seen or view.claims[id_]).owner
    limits = limits_of(star, estimated_abilities(view, owner))
    return Colony(owner, limits.population.value, limits.factories.value, limits.troops.value)


def _guessed_player(view: View, empire: Empire, seat: Seat) -> Player:
    """It bombards and invades wherever it can, and is at war with no other player."""
    seen, relation = view.players[seat], empire.player.relations.get(seat)
    return Player(
        tech=estimated_tech(view, seat),
        progress=dict.fromkeys(BRANCHES, 0.0),
        alive=seen.alive,
        relations={empire.seat: relation} if relation else {},
        stances={empire.seat: seen.stance or relation} if relation else {},
        bombard=list(view.stars),
        invade=list(view.stars),
    )
