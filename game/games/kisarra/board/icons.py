"""What kisarra/_icon.html needs to draw a kind of unit."""

from dataclasses import dataclass

from game.games.kisarra.rules.designs import TANKS, TYPE_OF, Kind


@dataclass(frozen=True)
class Icon:
    symbols: tuple[str, ...]
    """Ids in kisarra/art.svg, from the bottom up."""
    seat: int


def icon_of(kind: Kind, seat: int | None) -> Icon:
    turret = ("tank_turret",) if kind in TANKS else ()
    upgrade = ("upgrade",) if TYPE_OF[kind] != kind else ()
    return Icon((TYPE_OF[kind], *turret, *upgrade), seat or 0)
