"""Where each project stands in the drawn tree, and the lines between them."""

from collections.abc import Mapping

from game.games.kisarra.rules.projects import NEEDS, Project

ROWS: tuple[tuple[Project, Project, Project], ...] = (
    ("scout_bike", "optics", "far_sight_scout_bike"),
    ("harvester", "engines", "extra_capacity_harvester"),
    ("patrol_buggy", "engines", "high_speed_patrol_buggy"),
    ("tank", "armor", "heavy_tank"),
    ("cannon", "ballistics", "long_range_cannon"),
    ("artillery", "ballistics", "long_range_artillery"),
    ("supply_truck", "depot_carrier", "freight_truck"),
)
"""A project that is listed twice stands between its two rows."""

# In hundredths of the tree's width, as research.css lays out its columns.
_NODE_WIDTH, _GAP_WIDTH = 30, 5
_ROW_HEIGHT = 10
HEIGHT = _ROW_HEIGHT * len(ROWS)

ROWS_OF: Mapping[Project, list[int]] = {
    project: [number for number, other in enumerate(ROWS) if project in other]
    for row in ROWS
    for project in row
}
"""In reading order."""
_COLUMN_OF = {project: column for row in ROWS for column, project in enumerate(row)}


def links() -> list[tuple[Project, str]]:
    """Each need with an SVG path to the next column. An upgrade's row names its parent."""
    return [
        (need, _curve(need, project))
        for project, needs in NEEDS.items()
        for need in needs
        if _COLUMN_OF[need] + 1 == _COLUMN_OF[project]
    ]


def _curve(need: Project, project: Project) -> str:
    right = _COLUMN_OF[project] * (_NODE_WIDTH + _GAP_WIDTH)
    left, middle = right - _GAP_WIDTH, right - _GAP_WIDTH / 2
    start, end = _level(need), _level(project)
    return f"M{left} {start:g}C{middle:g} {start:g} {middle:g} {end:g} {right} {end:g}"


def _level(project: Project) -> float:
    rows = ROWS_OF[project]
    return (sum(rows) / len(rows) + 0.5) * _ROW_HEIGHT
