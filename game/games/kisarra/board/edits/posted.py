"""Reads posted fields, points on the map among them."""

from game.boards import posted
from game.boards.posted import number_in, quoted
from game.engine.errors import MalformedOrdersError
from game.games.kisarra.rules.measures import Point


class Posted(posted.Posted):
    def point(self, name: str) -> Point:
        return self.points(name)[-1]

    def points(self, name: str) -> tuple[Point, ...]:
        return tuple(_point(name, text) for text in self.texts(name))


def _point(name: str, text: str) -> Point:
    if text.count(",") != 1:
        raise MalformedOrdersError(name, f"{quoted(text)} is not a point such as 120,45")
    x, y = text.split(",")
    return (round(number_in(name, x), 1), round(number_in(name, y), 1))
