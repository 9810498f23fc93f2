"""Where each unit is heading."""

from game.games.hotciv.bots.picture import UNREACHABLE, Picture
from game.games.hotciv.rules.economy import YIELDS
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.pieces import Unit

ALARM_STEPS = 2
"""A guard that is just this much nearer its city than a raider waits. With less, it sets off."""
SITE_RANGE_STEPS = 2
SITE_WORKERS = 3
SITE_COST_PER_STEP = 1.6
SITE_SAFE_STEPS = 3
"""A new city any nearer to a raider is a gift to the enemy."""
SITE_COST_OF_EXPOSURE = 10


def guard_posts(picture: Picture) -> dict[int, Cell]:
    """Where the guard of each threatened city is to be, by its id."""
    posts: dict[int, Cell] = {}
    if not picture.doctrine.guards:
        return posts
    for city in picture.homes:
        danger, _ = picture.nearest(city.at, picture.raiders)
        free = (u.at for u in picture.army if u.id not in posts and not is_colonist(picture, u))
        steps, at = picture.nearest(city.at, free)
        lead = danger - steps
        if steps < UNREACHABLE and -1 <= lead <= ALARM_STEPS:
            posts[picture.units[at].id] = city.at if lead < ALARM_STEPS else at
    return posts


def is_colonist(picture: Picture, unit: Unit) -> bool:
    return unit.type == "settler" and picture.settings.unit_actions


def goal_for(picture: Picture, unit: Unit) -> Cell:
    if is_colonist(picture, unit):
        return _site(picture, unit)
    if unit.type == "settler":
        return picture.nearest(unit.at, (city.at for city in picture.homes))[1]
    if picture.goal == "conquest" and picture.prizes:
        return picture.nearest(unit.at, picture.prizes)[1]
    return picture.nearest(unit.at, [*picture.prizes, *picture.foes])[1]


def _site(picture: Picture, settler: Unit) -> Cell:
    choosy = picture.doctrine.plans_cities and picture.settings.economy == "workforce"
    land, best, best_merit = picture.land, settler.at, float("-inf")
    for cell, steps in land.steps_to(settler.at).items():
        if steps > SITE_RANGE_STEPS:
            break
        if cell in picture.cities or picture.units.get(cell, settler).id != settler.id:
            continue
        yields = sorted(YIELDS[land.terrain[near]].production for near in land.around[cell])
        merit = choosy * sum(yields[-SITE_WORKERS:]) - SITE_COST_PER_STEP * steps
        exposure = max(0, SITE_SAFE_STEPS - picture.nearest(cell, picture.raiders)[0])
        merit -= SITE_COST_OF_EXPOSURE * exposure
        if merit > best_merit:
            best, best_merit = cell, merit
    return best
