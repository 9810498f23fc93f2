"""What a city gathers, when it grows and where its new units stand."""

from typing import NamedTuple

from msgspec.structs import replace

from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import FOREST, HILLS, MOUNTAIN, OCEAN, PLAINS, Cell
from game.games.hotciv.rules.pieces import City


class Yield(NamedTuple):
    food: int = 0
    production: int = 0


FIXED_YIELD = Yield(production=6)
CENTRE_YIELD = Yield(food=1, production=1)
YIELDS = {
    PLAINS: Yield(food=3),
    OCEAN: Yield(food=1),
    FOREST: Yield(production=3),
    HILLS: Yield(production=2),
    MOUNTAIN: Yield(production=1),
}
LARGEST_CITY = 9
GRANARY_BASE, GRANARY_PER_SIZE = 5, 3


def granary(size: int) -> int:
    """The most food that a city holds without growing."""
    return GRANARY_BASE + GRANARY_PER_SIZE * size


def worked_cells(field: Field, city: City) -> list[Cell]:
    if field.settings.economy == "fixed":
        return []

    def merit(cell: Cell) -> tuple[int, int]:
        food, production = YIELDS[field.land.terrain[cell]]
        return (food, production) if city.focus == "food" else (production, food)

    return sorted(field.land.around[city.at], key=merit, reverse=True)[: city.size - 1]


def yield_of(field: Field, city: City) -> Yield:
    if field.settings.economy == "fixed":
        return FIXED_YIELD
    shares = [CENTRE_YIELD, *(YIELDS[field.land.terrain[at]] for at in worked_cells(field, city))]
    return Yield(sum(share.food for share in shares), sum(share.production for share in shares))


def gather_and_grow(field: Field, city: City) -> City:
    gathered = yield_of(field, city)
    food, size = city.food + gathered.food, city.size
    if gathered.food and food > granary(size):
        food, size = 0, min(size + 1, LARGEST_CITY)
    return replace(city, food=food, size=size, treasury=city.treasury + gathered.production)


def builds_units(field: Field, city: City) -> bool:
    return field.settings.economy == "fixed" or city.focus == "production"


def pays_for_unit(field: Field, city: City) -> bool:
    return builds_units(field, city) and city.treasury >= field.figures[city.producing].cost


def muster_cell(field: Field, city: City) -> Cell | None:
    for cell in (city.at, *field.land.exits[city.at]):
        if cell not in field.units and field.cities.get(cell, city).owner == city.owner:
            return cell
    return None
