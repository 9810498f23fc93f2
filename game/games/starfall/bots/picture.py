"""What a bot makes of its view."""

from cmath import rect
from functools import cached_property
from math import sqrt, tau
from typing import NamedTuple

from game.engine.ruleset import Seat
from game.games.starfall.bots.doctrine import Doctrine
from game.games.starfall.rules.abilities import Abilities
from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.colonies import industry_of
from game.games.starfall.rules.empire import empire_of
from game.games.starfall.rules.figures import (
    GUARDIAN_BATTLESHIPS,
    HOME_SIZE,
    SHIPS,
    Owner,
    Ship,
    Ships,
)
from game.games.starfall.rules.guesswork import estimated_abilities
from game.games.starfall.rules.ships import pooled
from game.games.starfall.rules.state import Fleet, Sighting
from game.games.starfall.rules.view import View

_PUNCH: dict[Ship, float] = {"destroyer": 1.0, "cruiser": 0.85, "battleship": 1.45}
"""In destroyers. A battleship costs two, but two of them beat it."""
_SAME_SPOT = 0.01


class Force(NamedTuple):
    fleet: Fleet
    power: float
    bound_for: str
    """Its next stop, or the star where it stays."""
    eta: float
    """The turns until it is there."""

    @property
    def is_scout(self) -> bool:
        return (
            self.fleet.ships.keys() <= {"cruiser", "colony_ship"}
            and self.fleet.ships.get("cruiser", 0) <= 2
        )


def destination(fleet: Fleet) -> str:
    star = fleet.waypoints[-1] if fleet.waypoints else fleet.star
    assert star is not None
    return star


class Picture:
    def __init__(self, view: View, doctrine: Doctrine) -> None:
        self.view, self.doctrine = view, doctrine
        self.empire = empire_of(view)
        self.me = self.empire.player
        met = sorted(self.me.relations.keys() - view.partners)
        self.rivals = [seat for seat in met if view.players[seat].alive]
        """The living contacts. Whom a bot fears, spies on or attacks is always drawn from these."""
        self.enemies = [seat for seat in self.rivals if self.me.relations[seat] == "war"]
        self.owners: dict[str, Seat] = {
            star: known.owner
            for star, known in (view.claims | view.colonies).items()
            if view.players[known.owner].alive
        }
        """Of every colony that is known, or was."""
        self.rival_colonies = [star for star, owner in self.owners.items() if owner in self.rivals]
        self.ships = pooled(fleet.ships for fleet in self.empire.fleets.values())
        self._abilities: dict[Owner, Abilities] = {self.empire.seat: self.empire.abilities}
        self._qualities: dict[Owner, float] = {}
        self._powers: dict[Owner, float] = {}
        self._gaps: dict[str, float] = {}

    def abilities(self, owner: Owner) -> Abilities:
        if owner not in self._abilities:
            self._abilities[owner] = estimated_abilities(self.view, owner)
        return self._abilities[owner]

    def power(self, ships: Ships, owner: Owner | None = None) -> float:
        """Two forces of equal power wear each other down evenly."""
        owner = self.empire.seat if owner is None else owner
        if owner not in self._qualities:
            abilities = self.abilities(owner)
            attack, defence = abilities.attack("destroyer"), abilities.defence("destroyer")
            self._qualities[owner] = sqrt(attack.value * defence.value)
        punch = 0.0
        for ship, count in ships.items():
            punch += count * _PUNCH.get(ship, 0.0)
        return punch * self._qualities[owner]

    @cached_property
    def handful(self) -> float:
        """The power that parts a visit from a fleet."""
        return self.power({"destroyer": 2.5})

    @cached_property
    def forces(self) -> list[Force]:
        """Others' fleets, in sight or seen lately, except the guardians."""
        view = self.view
        forces = []
        for seen in (
            *(Sighting(view.turn, f) for f in view.fleets.values()),
            *view.last_seen.values(),
        ):
            fleet = seen.fleet
            if fleet.owner not in (view.seat, "guardians"):
                star = destination(fleet)
                eta = distance(fleet, view.stars[star]) / fleet.speed - (view.turn - seen.turn)
                forces.append(
                    Force(fleet, self.power(fleet.ships, fleet.owner), star, max(0.0, eta))
                )
        return forces

    @cached_property
    def hostile_forces(self) -> list[Force]:
        return [
            force
            for force in self.forces
            if isinstance(force.fleet.owner, str) or force.fleet.owner in self.enemies
        ]

    def power_of(self, owner: Owner) -> float:
        if owner not in self._powers:
            self._powers[owner] = sum(force.power for force in self.navy_of(owner))
        return self._powers[owner]

    def navy_of(self, owner: Owner) -> list[Force]:
        """Its fleets, but for scouts."""
        return [f for f in self.forces if f.fleet.owner == owner and not f.is_scout]

    @cached_property
    def guardians(self) -> float:
        """As last seen, or as the news last told."""
        view = self.view
        fleets = (*view.fleets.values(), *(seen.fleet for seen in view.last_seen.values()))
        counts = [sum(fleet.ships.values()) for fleet in fleets if fleet.owner == "guardians"]
        counts += [
            item.count for item in view.news if item.topic == "guardian_killed" and item.count
        ]
        return self.power({"battleship": min(counts, default=GUARDIAN_BATTLESHIPS)}, "guardians")

    @cached_property
    def bombing(self) -> dict[Ship, float]:
        return {ship: self.empire.abilities.bombing(ship).value for ship in SHIPS}

    @cached_property
    def dangers(self) -> dict[str, float]:
        """By star, the hostile power that is there or bound for it."""
        dangers = dict.fromkeys(self.view.guarded, self.guardians)
        for force in self.hostile_forces:
            dangers[force.bound_for] = dangers.get(force.bound_for, 0.0) + force.power
        return dangers

    def danger(self, star: str) -> float:
        return self.dangers.get(star, 0.0)

    def power_bought(self, industry: float) -> float:
        return self.power({"destroyer": industry / self.view.designs["destroyer"].cost})

    @cached_property
    def power_a_turn(self) -> float:
        """What all its colonies could add to its fleet."""
        return self.power_bought(sum(self.industry.values()))

    @cached_property
    def industry(self) -> dict[str, float]:
        """By colony, unstimulated, the greatest first."""
        empire = self.empire
        points = {
            star: industry_of(colony, empire.stars[star], empire.abilities).value
            for star, colony in empire.colonies.items()
        }
        return dict(sorted(points.items(), key=lambda item: -item[1]))

    def gap_to(self, star: str) -> float:
        """From the nearest of the bot's colonies."""
        if star not in self._gaps:
            stars = self.view.stars
            gaps = (distance(stars[star], stars[own]) for own in self.empire.colonies)
            self._gaps[star] = min(gaps, default=0.0)
        return self._gaps[star]

    @cached_property
    def within_reach(self) -> list[str]:
        home = next(iter(self.industry), None)
        return [] if home is None else list(self.empire.chart.ways_from(home, ()))

    @cached_property
    def twin_stars(self) -> list[str]:
        """A galaxy is copies of one wedge, so neighbours began where one's home's copies lie."""
        view, stars, home = self.view, self.empire.stars, next(iter(self.industry), None)
        if self.doctrine.reads_the_enemy:
            plain = (star for star in self.industry if stars[star].trait == "normal")
            home = next((star for star in plain if stars[star].size == HOME_SIZE), home)
        if home is None:
            return []
        turn = rect(1, tau / max(2, len(view.players)))
        here = complex(view.stars[home].x, view.stars[home].y)
        left, right = here * turn, here / turn
        spots = {id_: complex(star.x, star.y) for id_, star in view.stars.items() if id_ != home}
        return [
            id_ for id_, at in spots.items() if min(abs(at - left), abs(at - right)) < _SAME_SPOT
        ]

    @property
    def turns_left(self) -> float:
        limit = self.view.turn_limit
        return float("inf") if limit is None else limit - self.view.turn
