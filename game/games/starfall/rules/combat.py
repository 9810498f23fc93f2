"""One turn's fighting at one star: in space, then from orbit, then on the ground."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.engine.ruleset import Seat
from game.games.starfall.rules.abilities import Abilities
from game.games.starfall.rules.events import Battle, Bombardment, Invasion, SpaceLosses
from game.games.starfall.rules.figures import EPSILON, FACTIONS, SHIPS, Owner, Ships
from game.games.starfall.rules.ships import hulls, pooled, without, worth
from game.games.starfall.rules.state import Colony

AtWar = Callable[[Owner, Owner], bool]


@dataclass
class Side:
    owner: Owner
    ships: Ships
    """Fighting replaces this with what is left."""
    abilities: Abilities
    bombards: bool = False
    invades: bool = False
    points: Ships = field(init=False)
    """The attack points not yet spent."""

    def __post_init__(self) -> None:
        self.points = dict(self.ships)


@dataclass
class Ground:
    """Fighting changes the colony, replaces it on conquest, or leaves None in its place."""

    colony: Colony | None = None
    abilities: Abilities | None = None


def seat_order(owner: Owner) -> tuple[bool, int]:
    return (True, FACTIONS.index(owner)) if isinstance(owner, str) else (False, owner)


def fight(star: str, sides: Sequence[Side], ground: Ground, at_war: AtWar) -> Battle | None:
    sides = sorted(
        sides,
        key=lambda side: (
            -round(worth(side.ships, side.abilities.designs), 9),
            seat_order(side.owner),
        ),
    )
    space = _space_combat(sides, at_war)
    bombardments = [hit for side in sides if (hit := _bombard(side, ground, at_war))]
    invasions = [landing for side in sides if (landing := _invade(side, ground, at_war))]
    if space or bombardments or invasions:
        return Battle(star, space, bombardments, invasions)
    return None


def _space_combat(sides: Sequence[Side], at_war: AtWar) -> list[SpaceLosses]:
    pairs = [(one, other) for one in sides for other in sides if at_war(one.owner, other.owner)]
    before = {attacker.owner: attacker.ships for attacker, _ in pairs}
    for attacker, defender in pairs:
        _attack(attacker, defender)
    return [
        SpaceLosses(
            side.owner,
            before[side.owner],
            without(before[side.owner], side.ships),
            [defender.owner for attacker, defender in pairs if attacker is side],
        )
        for side in sides
        if side.owner in before
    ]


def _attack(attacker: Side, defender: Side) -> None:
    left = dict(defender.ships)
    for ship in SHIPS:
        if ship not in attacker.points:
            continue
        strength = attacker.abilities.attack(ship).value
        for target, damage in attacker.abilities.designs[ship].damage.items():
            if target in left and strength:
                per_point = damage * strength / defender.abilities.defence(target).value
                needed = left[target] / per_point
                spent = min(attacker.points[ship], needed)
                attacker.points[ship] -= spent
                left[target] = 0.0 if spent == needed else left[target] - spent * per_point
    defender.ships = pooled([left])


def _bombard(side: Side, ground: Ground, at_war: AtWar) -> Bombardment | None:
    colony = ground.colony
    if colony is None or not side.bombards or not at_war(side.owner, colony.owner):
        return None
    assert ground.abilities is not None
    dealt = sum(
        min(side.points[ship], count) * side.abilities.bombing(ship).value
        for ship, count in side.ships.items()
    )
    if dealt <= EPSILON:
        return None
    damage = dealt / ground.abilities.shielding.value
    destroyed = colony.population - damage <= EPSILON
    before = colony.population, colony.factories, colony.troops
    population, factories, troops = before if destroyed else (min(n, damage) for n in before)
    colony.population -= population
    colony.factories -= factories
    colony.troops -= troops
    if destroyed:
        ground.colony = None
    return Bombardment(side.owner, colony.owner, damage, population, factories, troops, destroyed)


def _invade(side: Side, ground: Ground, at_war: AtWar) -> Invasion | None:
    colony, transports = ground.colony, side.ships.get("transport", 0.0)
    if colony is None or not (side.invades and transports and at_war(side.owner, colony.owner)):
        return None
    assert ground.abilities is not None
    assert isinstance(side.owner, Seat)
    strength, resistance = side.abilities.ground_strength, ground.abilities.ground_strength
    troops = colony.troops
    attack, defence = transports * strength.value, troops * resistance.value
    loss = min(transports, defence / strength.value) * (1 - side.abilities.invention("dropships"))
    gone, garrison = min(transports, float(hulls(loss))), 0.0
    troops_lost = min(troops, attack / resistance.value)
    colony.troops -= troops_lost
    conquered = attack > defence + EPSILON
    if conquered:
        garrison = max(0.0, gone - loss)
        if garrison < 1 - EPSILON and transports - gone >= 1 - EPSILON:
            gone, garrison = gone + 1, garrison + 1
        ground.colony = Colony(side.owner, colony.population, colony.factories, garrison)
        ground.abilities = side.abilities
    side.ships = without(side.ships, {"transport": gone})
    return Invasion(
        owner=side.owner,
        defender=colony.owner,
        transports=transports,
        troops=troops,
        attack=attack,
        defence=defence,
        transports_lost=gone,
        troops_lost=troops_lost,
        conquered=conquered,
        garrison=garrison,
    )
