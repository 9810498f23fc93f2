"""What a bot makes of its view."""

from functools import cached_property
from math import sqrt
from typing import NamedTuple

from game.engine.ruleset import Seat
from game.games.starfall.bots.doctrine import Doctrine
from game.games.starfall.rules.abilities import Abilities
from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.colonies import industry_of
from game.games.starfall.rules.empire import empire_of
from game.games.starfall.rules.figures import GUARDIAN_BATTLESHIPS, SHIPS, Owner, Ship, Ships
from game.games.starfall.rules.guesswork import estimated_abilities
from game.games.starfall.rules.ships import pooled
from game.games.starfall.rules.state import Fleet
from game.games.starfall.rules.view import View

_PUNCH: dict[Ship, float] = {"destroyer": 1.0, "cruiser": 0.9, "battleship": 1.5}
"""In destroyers. A battleship costs two, but two of them beat it."""


class Force(NamedTuple):
    fleet: Fleet
    power: float
    bound_for: str
    """Its next stop, or the star where it stays."""


def destination(fleet: Fleet) -> str:
    star = fleet.waypoints[-1] if fleet.waypoints else fleet.star
    assert star is not None
    return star


class Picture:
    def __init__(self, view: View, doctrine: Doctrine) -> None:
        self.view, self.doctrine = view, doctrine
        self.empire = empire_of(view)
        self.me = self.empire.player
        self.rivals = [seat for seat in sorted(self.me.relations) if view.players[seat].alive]
        """The living contacts."""
        self.enemies = [seat for seat in self.rivals if self.me.relations[seat] == "war"]
        self.owners: dict[str, Seat] = {
            star: known.owner
            for star, known in (view.claims | view.colonies).items()
            if view.players[known.owner].alive
        }
        """Of every colony that is known, or was."""
        self.ships = pooled(fleet.ships for fleet in self.empire.fleets.values())
        self._abilities: dict[Owner, Abilities] = {self.empire.seat: self.empire.abilities}
        self._qualities: dict[Owner, float] = {}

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
        punch = sum(count * _PUNCH.get(ship, 0.0) for ship, count in ships.items())
        return punch * self._qualities[owner]

    @cached_property
    def forces(self) -> list[Force]:
        """Others' fleets, in sight or seen lately, except the guardians."""
        view = self.view
        fleets = [*view.fleets.values(), *(seen.fleet for seen in view.last_seen.values())]
        return [
            Force(fleet, self.power(fleet.ships, fleet.owner), destination(fleet))
            for fleet in fleets
            if fleet.owner not in (view.seat, "guardians")
        ]

    @cached_property
    def hostile_forces(self) -> list[Force]:
        return [
            force
            for force in self.forces
            if isinstance(force.fleet.owner, str) or force.fleet.owner in self.enemies
        ]

    def power_of(self, owner: Owner) -> float:
        return sum(force.power for force in self.forces if force.fleet.owner == owner)

    @cached_property
    def guardians(self) -> float:
        return self.power({"battleship": GUARDIAN_BATTLESHIPS}, "guardians")

    @cached_property
    def bombing(self) -> dict[Ship, float]:
        return {ship: self.empire.abilities.bombing(ship).value for ship in SHIPS}

    def danger(self, star: str, radius: float = 0.0) -> float:
        """The hostile power at a star, bound for it, or within the radius."""
        spot = self.view.stars[star]
        near = sum(
            force.power
            for force in self.hostile_forces
            if force.bound_for == star or distance(force.fleet, spot) <= radius
        )
        return near + (self.guardians if star in self.view.guarded else 0.0)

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
        stars = self.view.stars
        return min((distance(stars[star], stars[own]) for own in self.empire.colonies), default=0.0)

    @cached_property
    def within_reach(self) -> list[str]:
        home = next(iter(self.industry), None)
        return [] if home is None else list(self.empire.chart.ways_from(home, ()))

    @property
    def turns_left(self) -> float:
        limit = self.view.turn_limit
        return float("inf") if limit is None else limit - self.view.turn
