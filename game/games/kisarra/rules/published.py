"""Views and reports as programs and the map's script get them: with activities in words.

The API's schema takes its names from these classes, so each has the name of the one it extends.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.games.kisarra.rules import report, view
from game.games.kisarra.rules.activities import Against
from game.games.kisarra.rules.wording import sentence_for


class OwnUnit(view.OwnUnit, frozen=True, kw_only=True, tag="own"):
    activity: str  # type: ignore[assignment]
    """What it did on the last tick, in words. Empty before its first tick."""


class View(view.View, frozen=True, kw_only=True):
    units: dict[str, OwnUnit | view.SeenUnit] = {}


class Track(report.Track):
    """One unbroken sighting of one unit. Between its poses, everything changes evenly."""

    activities: list[tuple[int, str]] = []  # type: ignore[assignment]
    enemies: dict[int, str] = {}
    """By an activity's tick: the id of the enemy that it names."""


class Report(report.Report, kw_only=True):
    tracks: list[Track] = []  # type: ignore[assignment]


def publish_view(known: view.View) -> View:
    own = {
        id_: OwnUnit(**_fields(unit, activity=sentence_for(unit.activity)))
        for id_, unit in known.own_units.items()
    }
    return View(**_fields(known, units=known.units | own))


def publish_report(seen: report.Report, translate: Callable[[str], str] = str) -> Report:
    def worded(track: report.Track) -> Track:
        activities = [(tick, sentence_for(what, translate)) for tick, what in track.activities]
        enemies = {tick: what.unit for tick, what in track.activities if isinstance(what, Against)}
        return Track(**_fields(track, activities=activities, enemies=enemies))

    return Report(**_fields(seen, tracks=[worded(track) for track in seen.tracks]))


def _fields(source: Struct, **changes: object) -> dict[str, Any]:
    return asdict(source) | changes
