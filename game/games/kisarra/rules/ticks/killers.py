"""Who dealt a unit's last damage, and how much of that each side could see."""

from collections import defaultdict
from typing import NamedTuple

from game.games.kisarra.rules.measures import Point, bearing
from game.games.kisarra.rules.report import Killer
from game.games.kisarra.rules.state import Shell, Unit
from game.games.kisarra.rules.ticks.field import Field


class Blow(NamedTuple):
    source: Unit | Shell
    damage: float

    @property
    def gun(self) -> str:
        return self.source.gun if isinstance(self.source, Shell) else self.source.id


def deadliest(blows: list[Blow]) -> Blow:
    by_gun = defaultdict[str, float](float)
    for blow in blows:
        by_gun[blow.gun] += blow.damage
    return max(blows, key=lambda blow: by_gun[blow.gun])


def as_seen_by(field: Field, seat: int, blow: Blow, wreck: Point) -> Killer:
    journal, source = field.journal, blow.source
    if isinstance(source, Unit):
        if not journal.onlookers(source)[seat]:
            return Killer()
        fired_from = journal.position_before(source)
        return Killer(False, source.id, source.kind, source.owner, _compass(wreck, fired_from))
    if seat in (*source.launch_seen_by, journal.chronicler):
        direction = _compass(wreck, source.start)
        return Killer(True, source.gun, source.gun_kind, source.owner, direction)
    flight = journal.witnesses[seat].seen_flight((source.gun, source.fired_at))
    if flight is None or flight.start == flight.end:
        return Killer(shell=True)
    return Killer(shell=True, direction=_compass(flight.end, flight.start))


def _compass(start: Point, end: Point) -> int:
    return round(bearing(start, end) / 45) % 8 * 45
