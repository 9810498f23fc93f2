"""What the colonies build, and which of them get the supplies."""

from typing import NamedTuple

from game.engine.ruleset import Seat
from game.games.starfall.bots.ancient import (
    assault_power,
    contest_power,
    goes_all_out,
    prize,
    rival_can_assault,
)
from game.games.starfall.bots.intelligence import likely_power
from game.games.starfall.bots.picture import Force, Picture
from game.games.starfall.bots.scouting import scouts_wanted
from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.colonies import stimulus_wanted, supplies_made
from game.games.starfall.rules.construction import factory_cost, postponed
from game.games.starfall.rules.figures import INDUSTRY_PER_FACTORY, SPEED, Focus, Policy, Ship
from game.games.starfall.rules.orders import ColonyOrders
from game.games.starfall.rules.probes import wave_ships
from game.games.starfall.rules.ships import without

_LANDING = 11.0
"""The transports that a usual invasion takes."""
_BATCH_TURNS = 3
"""A colony is given a need only if this many turns of the others' work would not meet it."""
_LANDING_TURNS, _EARLY_LANDING_TURNS = 4, 2
"""The most that its transports may cost, in turns of its whole industry."""
_EMBARKING_GUARD, _EMBARKING_FLEET_TURNS = 0.6, 3
_SMALLEST_YARD = 0.25
"""Of the best colony's industry. Even in a war, a smaller one does not drop everything."""
_WAVES_AHEAD = 12
_ANCIENT_SETTLER_TURNS = 5
_ATTACK_RESERVE, _WAR_GUARD = 1.2, 1.25
_CAN_WAIT = 0.7
"""Of a rival's lone ships. They can take no colony, so they do not stop all settling."""
_DEFENDERS_SHARE = 0.62
"""Of the fleet that it would want for a battle, what a bot that only defends keeps in being."""
_LONGEST_WARNING, _MUSTER_TURNS = 14.0, 2.5
_MOBILISED = 0.7
"""The share of its industry that can be turned to warships, and brought together, in time."""
_DESTROYERS_PER_BATTLESHIP = 8
_SETTLER_PAYBACK, _FACTORY_PAYBACK = 35, 12
_SLOWEST_SETTLER = 22
"""In turns. A colony that would take longer over a colony ship leaves it to others."""


class Needs(NamedTuple):
    """What the fleet lacks: warships as power, and transports by count."""

    power: float
    transports: float
    urgent: float
    """The part of that power which goes before colony ships and factories."""


def military_needs(picture: Picture, victim: Seat | None) -> Needs:
    view, doctrine = picture.view, picture.doctrine
    have = picture.power(without(picture.ships, {"cruiser": scouts_wanted(picture)}))
    hostile = sum(force.power for force in picture.hostile_forces if _can_come(force))
    if victim is None and doctrine.reads_the_enemy and view.mode != "survival":
        hostile *= _DEFENDERS_SHARE
    if view.mode == "survival":
        waves = (wave_ships(view.turn + ahead) for ahead in range(_WAVES_AHEAD))
        hostile += sum(picture.power(ships, "probes") for ships in waves) / len(view.players)
    guard = max((_guard_against(picture, seat) for seat in picture.rivals), default=0.0)
    wanted = max(doctrine.margin * hostile, guard, contest_power(picture))
    if view.turn >= doctrine.guardians_turn and view.guarded and not prize(picture):
        wanted = max(wanted, assault_power(picture))
    if victim is not None:
        army = doctrine.army_turns * picture.power_a_turn
        wanted = max(
            wanted, army, _ATTACK_RESERVE * doctrine.margin * likely_power(picture, victim)
        )
    transports = _transports_wanted(picture, victim, have, guard)
    urgent = guard - have if doctrine.reads_the_enemy else 0.0
    return Needs(wanted - have, transports - picture.ships.get("transport", 0.0), urgent)


def _transports_wanted(picture: Picture, victim: Seat | None, have: float, guard: float) -> float:
    """With a fleet in being, a careful bot at war embarks troops before it has the edge."""
    turns = 0.0
    if victim is not None and have > 0.7 * guard and _rules_space(picture):
        turns = _LANDING_TURNS
    elif _fights_carefully(picture) and have > max(
        _EMBARKING_GUARD * guard, _EMBARKING_FLEET_TURNS * picture.power_a_turn
    ):
        turns = _EARLY_LANDING_TURNS
    affordable = turns * sum(picture.industry.values()) / picture.view.designs["transport"].cost
    # Transports cost more than a young empire's conquests would be worth.
    return min(picture.doctrine.landings * _LANDING, affordable) if affordable > _LANDING else 0.0


def _fights_carefully(picture: Picture) -> bool:
    return picture.doctrine.reads_the_enemy and bool(picture.enemies)


def _rules_space(picture: Picture) -> bool:
    """Until it does, a careful bot spends little on transports, and nothing on bombers."""
    enemy = sum(map(picture.power_of, picture.enemies)) * picture.doctrine.reads_the_enemy
    return picture.power(picture.ships) >= enemy


def _can_come(force: Force) -> bool:
    return force.fleet.owner != "neutral" or bool(force.fleet.waypoints)


def _guard_against(picture: Picture, seat: Seat) -> float:
    """The fleet that it needs now, if the rest can be built while the rival's is on its way."""
    doctrine, relation = picture.doctrine, picture.me.relations[seat]
    if picture.view.mode == "survival":
        return 0.0
    if not doctrine.reads_the_enemy:
        return doctrine.wariness * picture.power_of(seat) * (relation == "peace")
    forces = picture.navy_of(seat)
    known = sum(force.power for force in forces)
    turns = sum(f.power * (f.eta + _depth(picture, f.bound_for) / SPEED) for f in forces)
    warning = min(turns / known, _LONGEST_WARNING) if known else _LONGEST_WARNING
    in_time = _MOBILISED * picture.power_a_turn * max(0.0, warning - _MUSTER_TURNS)
    lone = sum(force.power for force in forces if force.power < picture.handful)
    threat = likely_power(picture, seat) - _CAN_WAIT * lone
    if relation == "war":
        # The enemy's yards are at work too, and its raids give less warning than its main fleet.
        return _WAR_GUARD * threat - in_time / 2
    return doctrine.wariness * threat - in_time


def _depth(picture: Picture, star: str) -> float:
    """How far the star is from the bot's industry, on average. A frontier can be spared."""
    stars, industry = picture.view.stars, picture.industry
    total = sum(points * distance(stars[star], stars[own]) for own, points in industry.items())
    return total / sum(industry.values())


def instruct_colonies(picture: Picture, needs: Needs, free_stars: int) -> dict[str, ColonyOrders]:
    doctrine, best = picture.doctrine, max(picture.industry.values(), default=0.0)
    at_war = picture.enemies or goes_all_out(picture)
    least = best * (_SMALLEST_YARD if at_war else doctrine.peacetime_yard)
    yards = [star for star, points in picture.industry.items() if points >= least]
    urgent = {}
    if _fights_carefully(picture):
        urgent = _military_queues(picture, Needs(0, needs.transports, 0), yards)
        needs = needs._replace(transports=0)
    idle = [star for star in yards if star not in urgent]
    urgent |= _military_queues(picture, Needs(needs.urgent, 0, 0), idle)
    queues = _settler_queues(picture, free_stars) | urgent
    busy = picture.power_bought(_BATCH_TURNS * sum(picture.industry[star] for star in urgent))
    rest = [s for s in (picture.industry if picture.enemies else yards) if s not in queues]
    queues |= _military_queues(picture, needs._replace(power=needs.power - busy), rest)
    _add_scout(picture, queues)
    stimulated, orders = _stimulated(picture, queues), {}
    for star, colony in picture.empire.colonies.items():
        queue = queues.get(star, [])
        policy, focus = _development(picture, star, bool(queue), star in urgent)
        wishes = ColonyOrders(
            policy=None if colony.policy == policy else policy,
            focus=None if colony.focus == focus else focus,
            queue=None if sorted(colony.queue) == sorted(queue) else queue,
            stimulate=None if colony.stimulate == (star in stimulated) else star in stimulated,
            repeat_transports=None if colony.repeat_transports else True,
        )
        if wishes != ColonyOrders():
            orders[star] = wishes
    return orders


def _development(picture: Picture, star: str, builds: bool, urgent: bool) -> tuple[Policy, Focus]:
    """Factories go before ships and active research, so they are put off when those press."""
    colony, doctrine = picture.empire.colonies[star], picture.doctrine
    turns = factory_cost(colony.factories, picture.empire.abilities).value / picture.industry[star]
    slow = turns > doctrine.factory_turns
    payback = turns * (colony.population / INDUSTRY_PER_FACTORY + colony.factories)
    urgent = urgent and (payback > _FACTORY_PAYBACK or picture.danger(star) > 0)
    if urgent or picture.turns_left <= _FACTORY_PAYBACK or (builds and slow):
        return "exploit", "construction"
    return "normal", "research" if slow else "construction"


def _settler_queues(picture: Picture, free_stars: int) -> dict[str, list[Ship]]:
    empire, industry = picture.empire, picture.industry
    if picture.turns_left < _SETTLER_PAYBACK:
        return {}
    # The first colony ship is begun before the scout has found it a star.
    if len(empire.colonies) == 1 and len(empire.stars) < len(empire.sky):
        free_stars = max(1, free_stars)
    due = picture.view.turn >= picture.doctrine.guardians_turn - _ANCIENT_SETTLER_TURNS
    if due or rival_can_assault(picture):
        free_stars += len(picture.view.guarded)
    free_stars += picture.owners.get(prize(picture) or "") in picture.rivals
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
            queues[star], warships = _warships(picture, queues), warships - batch
    return queues


def _warships(picture: Picture, queues: dict[str, list[Ship]]) -> list[Ship]:
    """Destroyers win in space, and a few battleships do the bombing."""
    ships, doctrine = picture.ships, picture.doctrine
    bombers = ships.get("destroyer", 0.0) // _DESTROYERS_PER_BATTLESHIP - ships.get("battleship", 0)
    attacking = picture.view.turn >= doctrine.war_turn or "war" in picture.me.stances.values()
    due = attacking and bombers > 0 and len(queues) % 4 == 0
    if doctrine.reads_the_enemy and due and _rules_space(picture):
        return ["battleship"]
    return list(doctrine.warships)


def _add_scout(picture: Picture, queues: dict[str, list[Ship]]) -> None:
    cost = picture.view.designs["cruiser"].cost
    if picture.ships.get("cruiser", 0.0) >= scouts_wanted(picture):
        return
    # Warships rotate, so the yard must be one that is too slow to turn out a batch.
    yards = [star for star in picture.industry if not picture.danger(star)]
    yard = min(yards, key=lambda star: abs(picture.industry[star] - cost), default=None)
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
