"""Where a colony's new ships go."""

from collections.abc import Iterable

from game.games.starfall.rules.chart import Chart, nearest
from game.games.starfall.rules.figures import Ships
from game.games.starfall.rules.state import NEAREST


def rally_route(
    chart: Chart, star: str, rally: str | None, points: Iterable[str], ships: Ships
) -> list[str] | None:
    """None if `rally` names no marked point within reach. Empty if the star is the point."""
    if rally is None:
        return None
    ways = chart.ways_from(star, ships)
    open_points = [point for point in points if point in ways and rally in (NEAREST, point)]
    point = nearest(chart.stars[star], open_points, chart.stars)
    return None if point is None else list(ways[point].stops)
