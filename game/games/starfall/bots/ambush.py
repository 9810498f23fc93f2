"""Catching a rival's colony ships, which cannot turn back once a hop has begun."""

from math import inf

from game.engine.ruleset import Seat
from game.games.starfall.bots.expansion import gap_to_a_rival, promise
from game.games.starfall.bots.picture import Force, Picture
from game.games.starfall.bots.plan import Group, Plan
from game.games.starfall.rules.chart import distance, whole_turns
from game.games.starfall.rules.events import LandingBlocked

_SAFE_TURNS = 2.0
"""It breaks no peace with a rival whose fleet it could not match in this time."""
_SPRINGING_TURNS = 2
"""A war begins a turn after it is declared."""
_LURKING_TURN, _LURKERS = 20, 2
_TRIP_TURNS, _OWN_SIDE, _LEAST_GAP = 8.0, 0.5, 0.5
_EVICTING_EDGE, _NEAR = 1.1, 2.0


def intercept(picture: Picture, plan: Plan, scouts: list[Group]) -> dict[str, Force]:
    """Takes from `scouts` those that can meet a colony ship, and gives those ships by star."""
    traps: dict[str, Force] = {}
    for force in sorted(_prey(picture), key=lambda force: force.eta):
        star = force.bound_for
        trips = [plan.times(group).get(star, inf) for group in scouts]
        in_time = min(trips, default=inf) <= whole_turns(force.eta)
        if in_time and star not in traps and not picture.danger(star):
            plan.send(scouts.pop(trips.index(min(trips))), star)
            traps[star] = force
    return traps


def _prey(picture: Picture) -> list[Force]:
    if not picture.doctrine.reads_the_enemy:
        return []
    seats = {*picture.enemies, *_robbable(picture)}
    return [
        force
        for force in picture.forces
        if force.fleet.owner in seats
        and force.fleet.ships.keys() == {"colony_ship"}
        and (force.eta > 0 or (force.fleet.star and force.bound_for not in picture.owners))
    ]


def _robbable(picture: Picture) -> list[Seat]:
    most = picture.power(picture.ships) + _SAFE_TURNS * picture.power_a_turn
    return [seat for seat in _fair_game(picture) if picture.power_of(seat) <= most]


def _fair_game(picture: Picture) -> list[Seat]:
    """A bot that begins no ambushes still answers in kind a rival that prowls the free stars."""
    doctrine, relations = picture.doctrine, picture.me.relations
    if not doctrine.reads_the_enemy or picture.view.mode == "survival":
        return []
    return [
        seat
        for seat in picture.rivals
        if relations[seat] != "alliance" and (doctrine.ambushes or _prowls(picture, seat))
    ]


def _prowls(picture: Picture, seat: Seat) -> bool:
    posts = (
        force.bound_for for force in picture.navy_of(seat) if 0 < force.power < picture.handful
    )
    return any(star not in picture.owners and star not in picture.view.guarded for star in posts)


def lie_in_wait(picture: Picture, plan: Plan, scouts: list[Group], taken: set[str]) -> None:
    """Takes a few from `scouts`, and posts them at the free stars that a rival will want most."""
    if picture.view.turn < _LURKING_TURN or not _fair_game(picture):
        return
    stars = picture.empire.stars
    lairs = {
        star: promise(picture, stars[star]) / (_LEAST_GAP + gap)
        for star in picture.within_reach
        if star in stars
        and star not in picture.owners
        and not picture.danger(star)
        and (gap := gap_to_a_rival(picture, star)) < picture.gap_to(star) + _OWN_SIDE
    }
    timetables = [plan.times(group) for group in scouts if lairs]
    for _ in range(_LURKERS):
        bids = [
            (worth / (_TRIP_TURNS + times[star]), index, star)
            for index, times in enumerate(timetables)
            for star, worth in lairs.items()
            if star in times and star not in taken
        ]
        if bids:
            _, index, star = max(bids)
            del timetables[index]
            plan.send(scouts.pop(index), star)
            taken.add(star)


def quarrels(picture: Picture, traps: dict[str, Force]) -> list[Seat]:
    """On whom a war, declared now, would fall just as a colony ship of theirs is under its guns."""
    due = (f for f in traps.values() if whole_turns(f.eta) == _SPRINGING_TURNS or not f.eta)
    caught = {force.fleet.owner for force in due}
    return [
        seat
        for seat in picture.rivals
        if seat in caught or (seat in _fair_game(picture) and _can_evict(picture, seat))
    ]


def _can_evict(picture: Picture, seat: Seat) -> bool:
    """Whether the rival's colony ship blocks one of its own at a star where it is the stronger."""
    view = picture.view
    for event in view.reports:
        if isinstance(event, LandingBlocked) and event.star not in picture.owners:
            here = view.stars[event.star]
            forces = [force for force in picture.forces if force.fleet.owner == seat]
            near = sum(f.power for f in forces if distance(view.stars[f.bound_for], here) < _NEAR)
            fleets = picture.empire.fleets.values()
            own = sum(picture.power(fleet.ships) for fleet in fleets if fleet.star == event.star)
            blocks = any(
                f.fleet.star == event.star and "colony_ship" in f.fleet.ships for f in forces
            )
            if blocks and own > _EVICTING_EDGE * near:
                return True
    return False
