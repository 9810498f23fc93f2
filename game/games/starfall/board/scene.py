"""What the chart draws. Its coordinates are the galaxy's, moved into a square that starts at 0."""

from dataclasses import dataclass

from django.utils.translation import gettext
from msgspec.structs import replace

from game.boards.board import Context
from game.games.starfall.board.phrases import TYPE_NAMES, brief_name, in_words, number, title
from game.games.starfall.board.screen import Screen
from game.games.starfall.board.voyage import Voyage
from game.games.starfall.rules.chart import Spot, distance, origin_of, whole_turns
from game.games.starfall.rules.empire import MARKS
from game.games.starfall.rules.events import Battle
from game.games.starfall.rules.figures import WARSHIPS
from game.games.starfall.rules.probes import SPAWN_DISTANCE
from game.games.starfall.rules.ships import hulls
from game.games.starfall.rules.sight import Circle, vision_circles
from game.games.starfall.rules.state import Fleet
from game.games.starfall.rules.view import View

_MARGIN = 1.2


@dataclass(frozen=True)
class Selection:
    star: str | None = None
    fleet: str | None = None
    voyage: Voyage | None = None


def timetable(screen: Screen, fleet: Fleet) -> list[tuple[str, int]]:
    """Of another's fleet, only the hop under way is known."""
    if empire := screen.empire(fleet.owner):
        return empire.timetable(fleet)
    return [
        (star, whole_turns(distance(fleet, screen.view.stars[star]) / fleet.speed))
        for star in fleet.waypoints[:1]
    ]


def half_side(view: View) -> float:
    """The same for every viewer."""
    margin = SPAWN_DISTANCE if view.mode == "survival" else _MARGIN
    return margin + max(max(abs(star.x), abs(star.y)) for star in view.stars.values())


def on_chart(spot: Spot | Circle, half: float) -> tuple[float, float]:
    return round(spot.x + half, 3), round(spot.y + half, 3)


def _place_of(screen: Screen, id_: str) -> str:
    return next((each.label for each in screen.viewpoint.places if id_ in each.names), "")


def about_star(screen: Screen, id_: str) -> str:
    star, owner = screen.view.stars[id_], screen.holder(id_)
    facts = [
        str(TYPE_NAMES[star.type]),
        gettext("size %(size)s") % {"size": number(star.size)}
        if star.size
        else gettext("unscouted"),
        title(star.trait) if star.trait and star.trait != "normal" else "",
        "" if owner is None else gettext("held by %(player)s") % {"player": screen.name(owner)},
        gettext("guarded") if id_ in screen.view.guarded else "",
        _place_of(screen, id_),
    ]
    return ", ".join(filter(None, facts))


class _Painter:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.view = screen, screen.view
        self.half = half_side(screen.view)
        self.battles = {event.star for event in screen.view.reports if isinstance(event, Battle)}
        self.threatened = {threat.star for threat in screen.threats if threat.hostile}
        self.menacing = {threat.id for threat in screen.threats if threat.hostile}

    def at(self, spot: Spot | Circle) -> tuple[float, float]:
        return on_chart(spot, self.half)

    def star(self, id_: str) -> Context:
        screen, star, owner = self.screen, self.view.stars[id_], self.screen.holder(id_)
        marks = [mark for mark in MARKS if screen.mine and id_ in getattr(screen.mine.player, mark)]
        return {
            "id": id_,
            "place": _place_of(screen, id_),
            "at": self.at(star),
            "name": star.name,
            "brief": brief_name(star.name),
            "about": about_star(screen, id_),
            "type": star.type,
            "size": star.size,
            "trait": None if star.trait == "normal" else star.trait,
            "owner": owner,
            "remembered": id_ in self.view.claims,
            "guarded": id_ in self.view.guarded,
            "marks": [*marks, *["battle"] * (id_ in self.battles)],
            "threatened": id_ in self.threatened,
        }

    def fleet(self, id_: str, fleet: Fleet, seen: int | None = None) -> Context:
        stops = timetable(self.screen, fleet)
        last_seen = (
            "" if seen is None else ", " + gettext("last seen in turn %(turn)s") % {"turn": seen}
        )
        return {
            "id": id_,
            "at": self.at(fleet),
            "name": self.screen.name(fleet.owner),
            "about": in_words(fleet.ships) + last_seen,
            "star": fleet.star,
            "owner": fleet.owner,
            "mine": fleet.owner == self.view.seat,
            "count": sum(map(hulls, fleet.ships.values())),
            "civilians": [ship for ship in fleet.ships if ship not in WARSHIPS],
            "stops": stops if seen is None else [(star, None) for star, _ in stops],
            "seen": seen,
            "menacing": id_ in self.menacing,
        }

    def range(self, selection: Selection) -> Context | None:
        fleet = self.screen.fleets.get(selection.fleet or "")
        star = origin_of(fleet) if fleet else selection.star
        if star is None:
            return None
        empire = self.screen.mine or self.screen.empire(
            fleet.owner if fleet else self.screen.holder(star)
        )
        if empire is None:
            return None
        hops = [other for other in self.view.stars if empire.chart.in_range(star, other)]
        return {"star": star, "radius": empire.abilities.range.value, "hops": hops}


def _aim(voyage: Voyage) -> Context:
    """The way to every star is sent ahead, so that a route shows as soon as it is pointed at."""
    chart, fleet = voyage.empire.chart, voyage.fleet
    going = replace(fleet, ships=voyage.ships)
    ways = chart.ways_from(origin_of(fleet), voyage.ships)
    lead = [] if fleet.star else fleet.waypoints[:1]
    turns = {} if voyage.via else chart.reachable(going)
    return {
        "to": voyage.to,
        "stops": voyage.stops,
        "ways": {star: (count, [*lead, *ways[star].stops]) for star, count in turns.items()},
    }


def scene(screen: Screen, selection: Selection) -> Context:
    painter, view = _Painter(screen), screen.view
    return {
        "turn": view.turn,
        "seat": view.seat,
        "side": 2 * painter.half,
        "stars": [painter.star(id_) for id_ in view.stars],
        "fleets": [
            *(painter.fleet(id_, fleet) for id_, fleet in screen.fleets.items()),
            *(painter.fleet(id_, seen.fleet, seen.turn) for id_, seen in view.last_seen.items()),
        ],
        "vision": [(painter.at(circle), circle.radius) for circle in vision_circles(view)],
        "selection": {"star": selection.star, "fleet": selection.fleet},
        "range": painter.range(selection),
        "aim": _aim(selection.voyage) if selection.voyage else None,
    }
