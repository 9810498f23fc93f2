"""What each city builds and works for. No choice depends on another, so they settle at once."""

from msgspec.structs import replace

from game.games.hotciv.bots.picture import Picture
from game.games.hotciv.rules.economy import YIELDS, yield_of
from game.games.hotciv.rules.orders import Produce, SetFocus
from game.games.hotciv.rules.pieces import City, Focus, Kind

SAFE_STEPS = 5
"""With no raider this near, a city can afford to invest."""
GOOD_PRODUCTION = 2


def city_order(picture: Picture) -> Produce | SetFocus | None:
    for city in picture.homes:
        danger, _ = picture.nearest(city.at, picture.raiders)
        if (kind := _product(picture, city, danger)) != city.producing:
            return Produce(city.at, kind)
        if picture.settings.economy == "workforce" and (
            (focus := _focus(picture, city, danger)) != city.focus
        ):
            return SetFocus(city.at, focus)
    return None


def _product(picture: Picture, city: City, danger: int) -> Kind:
    kinds = [unit.type for unit in picture.army]
    if (
        picture.settings.unit_actions
        and picture.settings.economy == "fixed"
        and danger > SAFE_STEPS
        and len(picture.homes) + kinds.count("settler") < picture.doctrine.most_cities
    ):
        return "settler"
    if picture.settings.combat == "attacker":
        return "archer"
    funds = city.treasury + yield_of(picture, replace(city, focus="production")).production
    exposed = danger <= 2 and city.at not in picture.units
    if picture.doctrine.guards and exposed and funds < picture.figures["legion"].cost:
        return "archer"
    short = kinds.count("legion") + 0.5 <= picture.doctrine.legions * (len(kinds) + 1)
    return "legion" if short else "archer"


def _focus(picture: Picture, city: City, danger: int) -> Focus:
    """A city grows until it has hands for all its good production."""
    tiles = [YIELDS[picture.land.terrain[cell]] for cell in picture.land.around[city.at]]
    jobs = sum(tile.production >= GOOD_PRODUCTION for tile in tiles)
    growing = picture.doctrine.plans_cities and 1 < city.size <= jobs and danger > SAFE_STEPS
    return "food" if growing else "production"
