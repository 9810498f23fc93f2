"""What the colonies build, and which of them get the supplies."""

from typing import NamedTuple

from game.engine.ruleset import Seat
from game.games.starfall.bots.picture import Picture
from game.games.starfall.rules.colonies import stimulus_wanted, supplies_made
from game.games.starfall.rules.construction import postponed
from game.games.starfall.rules.figures import Policy, Ship
from game.games.starfall.rules.orders import ColonyOrders
from game.games.starfall.rules.probes import wave_ships

_LANDING = 11.0
"""The transports that a usual invasion takes."""
_BATCH_TURNS = 3
"""A colony is given a need only if this many turns of the others' work would not meet it."""
_WAVES_AHEAD = 12
_SETTLER_PAYBACK, _FACTORY_PAYBACK = 35, 12
_SLOWEST_SETTLER = 22
"""In turns. A colony that would take longer over a colony ship leaves it to others."""


class Needs(NamedTuple):
    """What the fleet lacks: warships as power, and transports by count."""

    power: float
    transports: float


def military_needs(picture: Picture, victim: Seat | None) -> Needs:
    view, doctrine, me = picture.view, picture.doctrine, picture.me
    hostile = sum(force.power for force in picture.hostile_forces)
    if view.mode == "survival":
        waves = (wave_ships(view.turn + ahead) for ahead in range(_WAVES_AHEAD))
        hostile += sum(picture.power(ships, "probes") for ships in waves) / len(view.players)
    neighbours = [picture.power_of(s) for s in picture.rivals if me.relations[s] == "peace"]
    wanted = max(doctrine.margin * hostile, doctrine.wariness * max(neighbours, default=0.0))
    if view.turn >= doctrine.guardians_turn and view.guarded:
        wanted = max(wanted, doctrine.margin * picture.guardians * 1.1)
    transports = 0.0
    if victim is not None or picture.enemies:
        budget = doctrine.army_turns * sum(picture.industry.values())
        army = picture.power({"destroyer": budget / view.designs["destroyer"].cost})
        known = 0.0 if victim is None else picture.power_of(victim)
        wanted = max(wanted, army, doctrine.margin * known)
        transports = doctrine.landings * _LANDING
    return Needs(
        wanted - picture.power(picture.ships), transports - picture.ships.get("transport", 0.0)
    )


def instruct_colonies(picture: Picture, needs: Needs, free_stars: int) -> dict[str, ColonyOrders]:
    queues = _settler_queues(picture, free_stars)
    queues |= _military_queues(picture, needs, [s for s in picture.industry if s not in queues])
    _add_scout(picture, queues)
    stimulated = _stimulated(picture, queues)
    policy: Policy = "normal" if picture.turns_left > _FACTORY_PAYBACK else "exploit"
    orders = {}
    for star, colony in picture.empire.colonies.items():
        queue = queues.get(star, [])
        wishes = ColonyOrders(
            policy=None if colony.policy == policy else policy,
            # A seat that a person has left may hold any orders.
            focus=None if colony.focus == "construction" else "construction",
            queue=None if sorted(colony.queue) == sorted(queue) else queue,
            stimulate=None if colony.stimulate == (star in stimulated) else star in stimulated,
            repeat_transports=None if colony.repeat_transports else True,
        )
        if wishes != ColonyOrders():
            orders[star] = wishes
    return orders


def _settler_queues(picture: Picture, free_stars: int) -> dict[str, list[Ship]]:
    empire, industry = picture.empire, picture.industry
    if picture.turns_left < _SETTLER_PAYBACK:
        return {}
    # The first colony ship is begun before the scout has found it a star.
    if len(empire.colonies) == 1 and len(empire.stars) < len(empire.sky):
        free_stars = max(1, free_stars)
    if picture.view.turn >= picture.doctrine.guardians_turn:
        free_stars += len(picture.view.guarded)
    wanted = min(free_stars, picture.doctrine.settlers) - int(picture.ships.get("colony_ship", 0))
    cost = picture.view.designs["colony_ship"].cost
    turns = {
        star: (cost - colony.stockpile) / industry[star]
        for star, colony in empire.colonies.items()
        if not postponed(colony, "colony_ship", empire.abilities) and not picture.danger(star)
    }
    yards = sorted(turns, key=turns.__getitem__)[: max(0, wanted)]
    return {
        star: ["colony_ship"]
        for star in yards
        if turns[star] <= _SLOWEST_SETTLER or star == yards[0]
    }


def _military_queues(picture: Picture, needs: Needs, yards: list[str]) -> dict[str, list[Ship]]:
    designs, empire, queues = picture.view.designs, picture.empire, dict[str, list[Ship]]()
    warships = needs.power / picture.power({"destroyer": 1.0}) * designs["destroyer"].cost
    transports = needs.transports * designs["transport"].cost
    for star in yards:
        batch = _BATCH_TURNS * picture.industry[star]
        can_embark = not postponed(empire.colonies[star], "transport", empire.abilities)
        if transports > max(0.0, warships) and can_embark:
            queues[star], transports = ["transport"], transports - batch
        elif warships > 0:
            queues[star], warships = list(picture.doctrine.warships), warships - batch
    return queues


def _add_scout(picture: Picture, queues: dict[str, list[Ship]]) -> None:
    view, cost = picture.view, picture.view.designs["cruiser"].cost
    if picture.ships.get("cruiser", 0.0) >= picture.doctrine.scouts or view.mode == "survival":
        return
    # Warships rotate, so the yard must be one that is too slow to turn out a batch.
    yard = min(picture.industry, key=lambda star: abs(picture.industry[star] - cost), default=None)
    if yard is not None:
        queues[yard] = ["cruiser", *queues.get(yard, [])]


def _stimulated(picture: Picture, queues: dict[str, list[Ship]]) -> set[str]:
    """Supplies go first to colonies that are building, by the industry that each one buys."""
    empire, chosen = picture.empire, set[str]()
    if not picture.doctrine.stimulates:
        return chosen
    colonies = empire.colonies
    supplies = picture.me.supplies + sum(
        supplies_made(colony, empire.stars[star], empire.abilities).value
        for star, colony in colonies.items()
    )

    def gain(star: str) -> tuple[bool, float]:
        colony = colonies[star]
        building = star in queues or colony.factories < min(
            colony.population, empire.stars[star].size
        )
        return building, picture.industry[star] / colony.population

    for star in sorted(colonies, key=gain, reverse=True):
        if supplies > 0:
            chosen.add(star)
            supplies -= stimulus_wanted(colonies[star], empire.abilities).value
    return chosen
