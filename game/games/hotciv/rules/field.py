"""A working copy of the map's units and cities, indexed by cell."""

from game.games.hotciv.rules.land import land_of
from game.games.hotciv.rules.state import Public


class Field:
    def __init__(self, game: Public) -> None:
        self.settings = game.settings
        self.figures = game.figures
        self.land = land_of(game.map)
        self.units = {unit.at: unit for unit in game.units}
        self.cities = {city.at: city for city in game.cities}
