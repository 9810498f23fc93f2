"""Where each unit is heading."""

from functools import lru_cache
from random import Random

from game.games.hotciv.bots.picture import UNREACHABLE, Picture
from game.games.hotciv.rules.combat import ground_factor
from game.games.hotciv.rules.economy import YIELDS
from game.games.hotciv.rules.land import Cell, Land
from game.games.hotciv.rules.pieces import Unit

ALARM_STEPS = 2
"""A guard that is just this much nearer its city than a raider waits. With less, it sets off."""
HOME_STEPS = 2
"""An enemy this near a city is hunted."""
RALLY_STEPS, UNITS_PER_RALLY_STEP = 1, 6
"""From the foremost city, so that new units have room."""
ROUNDS_OF_RECRUITS = 4
"""What the enemy builds in this time counts as its strength."""
CLAIMING_ARMY = 5
PASSING_STEPS = 1
"""The cost of passing a friend, so that a front spreads out."""
GAUNTLET_STEPS = 40
"""The cost to a settler of passing beside the enemy."""
SITE_RANGE_STEPS = 3
SITE_WORKERS = 3
SITE_COST_PER_STEP = 0.9
SITE_WHIM = 1.0
SITE_SAFE_STEPS = 3
"""A new city any nearer to a raider is a gift to the enemy."""
SITE_COST_OF_EXPOSURE = 10
FIRST_UNIT_ROUNDS = 10
SITE_COST_OF_NO_GUARD = 4
"""For a city that a raider could reach before it has raised a unit, with none to spare."""
SITE_COST_OF_DISTANCE = 0.7
"""For each step from the nearest of the bot's cities, since one army must guard them all."""


class Goals:
    def __init__(self, picture: Picture, rng: Random) -> None:
        self.picture = picture
        colonists = [unit for unit in picture.army if is_colonist(picture, unit)]
        self.posts = _guard_posts(picture) | {u.id: _site(picture, u, rng) for u in colonists}
        """The cells that guards and settlers must get to, by their ids."""
        self._ways = {unit_id: picture.land.steps_to(at) for unit_id, at in self.posts.items()}
        for unit in colonists if picture.sappers_wanted else ():
            self._ways[unit.id] = _safe_steps(picture, self.posts[unit.id])
        for unit in picture.army:
            if unit.type == "settler" and unit.id not in self.posts and unit not in picture.sappers:
                home = picture.nearest(unit.at, (city.at for city in picture.homes))[1]
                self._ways[unit.id] = picture.land.steps_to(home)
        standing = frozenset(unit.at for unit in picture.army if unit.at in picture.gaps)
        self._march = _ways_round(picture.land, tuple(_marks(picture)), standing, PASSING_STEPS)

    def steps(self, unit: Unit, at: Cell) -> int:
        return self._ways.get(unit.id, self._march).get(at, 0)


@lru_cache(maxsize=64)
def _ways_round(
    land: Land, marks: tuple[Cell, ...], shunned: frozenset[Cell], detour: int
) -> dict[Cell, int]:
    """Steps to the nearest mark. Each shunned cell on the way counts `detour` more."""
    steps, queue = dict.fromkeys(marks, 0), list(marks)
    for at in queue:
        onward = steps[at] + 1 + detour * (at in shunned)
        for cell in land.exits[at]:
            if onward < steps.get(cell, UNREACHABLE):
                steps[cell] = onward
                queue.append(cell)
    return steps


def _safe_steps(picture: Picture, goal: Cell) -> dict[Cell, int]:
    gauntlet = frozenset(at for at, gap in picture.gaps.items() if gap <= 1)
    steps = _ways_round(picture.land, (goal,), gauntlet, GAUNTLET_STEPS)
    return steps | {at: steps[at] + GAUNTLET_STEPS for at in gauntlet if at in steps}


def is_colonist(picture: Picture, unit: Unit) -> bool:
    return unit.type == "settler" and picture.settings.unit_actions and unit not in picture.sappers


def _marks(picture: Picture) -> list[Cell]:
    """The army makes for the nearest of these."""
    homes, everything = [city.at for city in picture.homes], [*picture.prizes, *picture.foes]
    if picture.doctrine.guards:
        intruders = [at for at in picture.foes if picture.nearest(at, homes)[0] <= HOME_STEPS]
        if intruders:
            return intruders
    theirs = picture.might(picture.foes.values())
    theirs += ROUNDS_OF_RECRUITS * picture.production(1 - picture.seat)
    bold = picture.might(picture.army) * picture.eagerness >= picture.doctrine.edge * theirs
    bold |= picture.sappers_wanted > 0 and len(picture.settlers) > 1
    if picture.is_outgrown or (
        picture.doctrine.claims_ground and len(picture.army) >= CLAIMING_ARMY
    ):
        bold |= picture.might(picture.army) >= picture.might(picture.foes.values())
    if bold or not (homes and everything) or picture.settings.combat == "attacker":
        return picture.prizes if picture.goal == "conquest" and picture.prizes else everything
    return [_rally(picture, homes, picture.prizes or everything)]


def _rally(picture: Picture, homes: list[Cell], enemy: list[Cell]) -> Cell:
    """Good ground on the enemy's way in."""
    (_, source), front = min((picture.nearest(at, enemy), at) for at in homes)
    reach = RALLY_STEPS + len(picture.army) // UNITS_PER_RALLY_STEP
    near = (at for at, steps in picture.land.steps_to(front).items() if steps <= reach)
    return min(
        near, key=lambda at: picture.steps(at, source) - 1.1 * min(2, ground_factor(picture, at))
    )


def _guard_posts(picture: Picture) -> dict[int, Cell]:
    posts: dict[int, Cell] = {}
    if not picture.doctrine.guards:
        return posts
    guards = [u for u in picture.army if u.type != "settler" or not picture.settings.unit_actions]
    dangers = [(picture.nearest(city.at, picture.raiders)[0], city.at) for city in picture.homes]
    for danger, city in sorted(dangers):
        free = (u.at for u in guards if u.id not in posts)
        steps, at = picture.nearest(city, free)
        lead = danger - steps
        if steps < UNREACHABLE and -1 <= lead <= ALARM_STEPS:
            posts[picture.units[at].id] = city if lead < ALARM_STEPS else at
    return posts


def _open_cells(picture: Picture, start: Cell) -> dict[Cell, int]:
    """The steps to each near cell, round any units."""
    found, edge = {start: 0}, [start]
    for steps in range(1, SITE_RANGE_STEPS + 1):
        onward = (cell for at in edge for cell in picture.land.exits[at])
        edge = [at for at in dict.fromkeys(onward) if at not in found and at not in picture.units]
        found |= dict.fromkeys(edge, steps)
    return found


def _sites(picture: Picture, settler: Unit) -> dict[Cell, int]:
    """With the steps to each. If none is near and out of the enemy's way, the nearest that is."""
    sites = {
        at: steps
        for at, steps in _open_cells(picture, settler.at).items()
        if at not in picture.cities
    }
    if sites and not (picture.sappers_wanted and sites.keys() <= picture.gaps.keys()):
        return sites
    taken = {*picture.cities, *picture.gaps, *picture.units}
    ways = _safe_steps(picture, settler.at).items()
    free = {at: steps for at, steps in ways if at not in taken and steps < GAUNTLET_STEPS}
    nearest = min(free.values(), default=None)
    return {at: steps for at, steps in free.items() if steps == nearest} or sites


def _site(picture: Picture, settler: Unit, rng: Random) -> Cell:
    choosy = picture.doctrine.plans_cities and picture.settings.economy == "workforce"
    land, best, best_merit = picture.land, settler.at, float("-inf")
    homes = [city.at for city in picture.homes]
    for cell, steps in _sites(picture, settler).items():
        merit = -SITE_COST_PER_STEP * steps * max(1, len(homes) / 4)
        if choosy:
            yields = sorted(YIELDS[land.terrain[near]].production for near in land.around[cell])
            merit += sum(yields[-SITE_WORKERS:]) + SITE_WHIM * rng.random()
            merit -= SITE_COST_OF_DISTANCE * min(
                picture.nearest(cell, homes)[0], 2 * SITE_RANGE_STEPS
            )
        danger = picture.nearest(cell, picture.raiders)[0]
        if choosy and len(picture.army) <= len(homes) + 1 and danger < steps + FIRST_UNIT_ROUNDS:
            merit -= SITE_COST_OF_NO_GUARD
        exposure = max(0, SITE_SAFE_STEPS - danger)
        merit -= SITE_COST_OF_EXPOSURE * exposure
        if merit > best_merit:
            best, best_merit = cell, merit
    return best
