"""What each city builds and works for."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.games.hotciv.bots.picture import Picture
from game.games.hotciv.rules.economy import YIELDS, yield_of
from game.games.hotciv.rules.orders import Produce, SetFocus
from game.games.hotciv.rules.pieces import City, Focus, Kind
from game.games.hotciv.rules.settings import BLUE

GROWING_STEPS = 4
"""It grows a city while its army matches the raiders who are this near."""
SETTLING_STEPS = 10
SETTLING_MIGHT = 0.9
"""It builds a settler while its army has this share of the might of those who are this near."""
ENOUGH_CITIES, ROUNDS_PER_CITY = 5, 25
"""It builds more only to overtake, or two bots would fill the map and never fight.

The figure grows, so that an enemy cannot stay level by stopping at it."""
CITIES_PER_ROUND, LAST_ROUNDS = 0.5, 20
"""The pace at which it overtakes all that the enemy could found, so long before the limit."""
HEMMED_IN_SHARE = 0.6
"""Of its room, the most that it fills for a race that it cannot be sure to win."""
CITIES_PER_SPARE = 10
"""Against cities that it may lose, and room that the enemy may gain."""
MUSTER_STEPS = 3
GOOD_PRODUCTION = 2
SMALLEST_ARMY, LARGEST_ARMY = 10, 13


def city_orders(picture: Picture) -> Iterator[Produce | SetFocus]:
    kinds = Counter(unit.type for unit in picture.army)
    settlers = _settlers_wanted(picture) + picture.sappers_wanted - kinds["settler"]
    coming = 0
    for city in sorted(picture.homes, key=lambda city: (-city.treasury, city.at)):
        focus = "food" if _is_too_near(picture, city) else _focus(picture, city)
        kind = (
            "settler" if settlers > 0 and focus == "production" else _fighter(picture, city, kinds)
        )
        if kind != "settler" and _has_enough(picture, coming):
            focus = "food"
        coming += focus == "production" and city.treasury >= picture.figures[kind].cost
        kinds[kind] += 1
        settlers -= kind == "settler"
        if kind != city.producing:
            yield Produce(city.at, kind)
        if picture.settings.economy == "workforce" and focus != city.focus:
            yield SetFocus(city.at, focus)


def _has_enough(picture: Picture, coming: int = 0) -> bool:
    """Further units would only stand in the way of settlers and of each other."""
    army = len(picture.army) + coming
    if picture.doctrine.sappers:
        army -= len(picture.settlers)
    return army >= min(LARGEST_ARMY, max(SMALLEST_ARMY, 2 * len(picture.foes)))


def _is_too_near(picture: Picture, city: City) -> bool:
    """Blue's new units appear before Red's turn, perhaps alone and beside its army."""
    near = picture.gaps.get(city.at, MUSTER_STEPS) < MUSTER_STEPS
    return near and picture.seat == BLUE and picture.sappers_wanted > 0


def _threat(picture: Picture, steps: int) -> int:
    homes = [city.at for city in picture.homes]
    near = (at for at in picture.raiders if picture.nearest(at, homes)[0] <= steps)
    return picture.might(picture.foes[at] for at in near)


def _cities_wanted(picture: Picture) -> int:
    """A few more than the enemy has, and in time more than it could have at the limit."""
    doctrine = picture.doctrine
    if doctrine.more_cities is None:
        return doctrine.cities
    rivals = len(picture.prizes) + len(picture.foes) - len(picture.raiders)
    most = picture.most_cities(1 - picture.seat)
    if picture.is_hemmed_in:
        most = min(most, max(rivals, int(HEMMED_IN_SHARE * picture.room[picture.seat])))
    most += doctrine.more_cities + most // CITIES_PER_SPARE
    still_to_found = int(CITIES_PER_ROUND * max(0, picture.rounds_left - LAST_ROUNDS))
    enough = ENOUGH_CITIES + picture.game.round // ROUNDS_PER_CITY
    return max(doctrine.cities, min(rivals + doctrine.more_cities, enough), most - still_to_found)


def _settlers_wanted(picture: Picture) -> int:
    if picture.dashes:
        return len(picture.homes) + len(picture.army)
    if picture.is_outgrown and not _has_enough(picture):
        return 0
    wanted = _cities_wanted(picture) - len(picture.homes)
    if not picture.settings.unit_actions or wanted <= 0:
        return 0
    safe = _has_enough(picture) or picture.might(picture.army) >= SETTLING_MIGHT * _threat(
        picture, SETTLING_STEPS
    )
    return min(wanted, (len(picture.homes) + 1) // 2) if safe else 0


def _fighter(picture: Picture, city: City, kinds: Counter[Kind]) -> Kind:
    if picture.settings.combat == "attacker":
        return "archer"
    funds = city.treasury + yield_of(picture, replace(city, focus="production")).production
    exposed = picture.nearest(city.at, picture.raiders)[0] <= 2 and city.at not in picture.units
    if picture.doctrine.guards and exposed and funds < picture.figures["legion"].cost:
        return "archer"
    short = kinds["legion"] + 0.5 <= picture.doctrine.legions * (kinds.total() + 1)
    return "legion" if short else "archer"


def _focus(picture: Picture, city: City) -> Focus:
    """A city grows until it has hands for all its good production."""
    if not picture.doctrine.plans_cities or picture.settings.economy != "workforce":
        return "production"
    tiles = [YIELDS[picture.land.terrain[cell]] for cell in picture.land.around[city.at]]
    jobs = sum(tile.production >= GOOD_PRODUCTION for tile in tiles)
    growing = 1 < city.size <= jobs
    safe = growing and picture.might(picture.army) >= _threat(picture, GROWING_STEPS)
    return "food" if safe else "production"
