"""One fleet: its ships and route, and for the viewer's own the order being composed."""

from itertools import pairwise

from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from game.boards.board import Context
from game.boards.phrases import translated
from game.boards.posted import Posted
from game.engine.errors import OrdersError
from game.games.starfall.board.markup import explained, icon, query
from game.games.starfall.board.panels import battles
from game.games.starfall.board.panels.fleets import whereabouts
from game.games.starfall.board.panels.star import facts
from game.games.starfall.board.phrases import number, title, turns_in_words, when
from game.games.starfall.board.screen import Screen
from game.games.starfall.board.voyage import Voyage, read_voyage, split_index
from game.games.starfall.rules.chart import distance
from game.games.starfall.rules.empire import Empire, empire_of, way_to_explore
from game.games.starfall.rules.figures import SHIPS, WARSHIPS, Ship
from game.games.starfall.rules.orders import MOST_VIAS
from game.games.starfall.rules.ships import hulls
from game.games.starfall.rules.state import Fleet

_ON_ARRIVAL = {
    "colonize": gettext_lazy("Colonize on arrival"),
    "bombard": gettext_lazy("Bombard on arrival"),
    "invade": gettext_lazy("Invade on arrival"),
}


def voyage_of(screen: Screen, id_: str, fields: QueryDict) -> tuple[Voyage | None, str]:
    """With the reason why the fields were set aside, if they were."""
    if not (screen.editable and screen.mine and id_ in screen.mine.fleets):
        return None, ""
    try:
        return read_voyage(screen.view, screen.mine, Posted(fields)), ""
    except OrdersError as error:
        whole = read_voyage(screen.view, screen.mine, Posted(QueryDict(query(fleet=id_))))
        return whole, f"{_field_name(error.place)}: {translated(error.cause)}."


def _field_name(field: str) -> str:
    return title(field) if field in SHIPS else gettext("Route")


def context(screen: Screen, id_: str, voyage: Voyage | None) -> Context:
    fleet = screen.fleets.get(id_) or screen.view.last_seen[id_].fleet
    empire = screen.empire(fleet.owner)
    routed = voyage.sent if voyage and voyage.to else fleet
    shown: Context = {
        "id": id_,
        "who": screen.who(fleet.owner),
        "mine": screen.is_viewer(fleet.owner),
        "whereabouts": whereabouts(screen, id_),
        "star_id": fleet.star,
        "ships": [_ship(fleet, ship, empire, voyage) for ship in fleet.ships],
        "hops": _hops(screen, empire, routed) if empire and routed else [],
        "range": empire and explained(gettext("Range of one hop"), empire.abilities.range),
        "odds": _odds(screen, id_, voyage) if routed else None,
    }
    return shown | (_order(screen, voyage) if voyage else {})


def _ship(fleet: Fleet, ship: Ship, empire: Empire | None, voyage: Voyage | None) -> Context:
    name, count = title(ship), fleet.ships[ship]
    row: Context = {"key": ship, "icon": icon(ship), "name": name, "count": number(count)}
    if empire:
        abilities = empire.abilities
        row["attack"] = explained(
            gettext("%(ship)s: damage dealt") % {"ship": name}, abilities.attack(ship), "×"
        )
        row["defence"] = explained(
            gettext("%(ship)s: damage taken") % {"ship": name}, abilities.defence(ship), "÷"
        )
        if ship in WARSHIPS:
            row["ground"] = explained(
                gettext("%(ship)s: bombardment") % {"ship": name}, abilities.bombing(ship)
            )
        elif ship == "transport":
            row["ground"] = explained(
                gettext("%(ship)s: ground strength") % {"ship": name}, abilities.ground_strength
            )
    if voyage:
        row |= {"going": voyage.counts[ship], "most": hulls(count)}
    return row


def _hops(screen: Screen, empire: Empire, fleet: Fleet) -> list[Context]:
    stops, stars = empire.timetable(fleet), screen.view.stars
    return [
        {
            "star": screen.jump(end),
            "length": number(distance(stars[start] if start else fleet, stars[end])),
            "speed": explained(gettext("Speed"), empire.chart.hop_speed(fleet.ships, start, end))
            if start
            else number(fleet.speed),
            "turns": turns,
        }
        for (start, _), (end, turns) in pairwise([(fleet.star, 0), *stops])
        if end
    ]


def _odds(screen: Screen, id_: str, voyage: Voyage | None) -> Context | None:
    """A route that is only previewed is played as if it had been confirmed."""
    if screen.mine is None:
        return None
    if voyage is None or voyage.to is None:
        return battles.foreseen(screen, screen.mine, fleet=id_)
    try:
        draft = voyage.added_to(screen.draft)
        empire = empire_of(screen.view, draft)
    except OrdersError:
        return None
    sent = f"{id_}+{len(draft.moves) - 1}" if voyage.splits else id_
    return battles.foreseen(screen, empire, fleet=sent)


def _order(screen: Screen, voyage: Voyage) -> Context:
    fleet, chart, stars, to = voyage.fleet, voyage.empire.chart, screen.view.stars, voyage.to
    reach = sorted(chart.reachable(fleet).items(), key=lambda item: (item[1], item[0]))
    index = split_index(voyage.id)
    exploring = voyage.id in voyage.empire.player.explorers
    order: Context = {
        "ordering": True,
        "split_off": index is not None,
        "divisible": index is None and sum(map(hulls, fleet.ships.values())) > 1,
        "stoppable": index is not None or exploring or len(fleet.waypoints) > (fleet.star is None),
        "exploring": exploring,
        "may_explore": index is None and not exploring and way_to_explore(voyage.empire, fleet),
        "after_stop": query(fleet=voyage.id if index is None else screen.draft.moves[index].fleet),
        "destinations": [
            (star, stars[star].name + ": " + (turns_in_words(turns) if turns else gettext("stay")))
            for star, turns in reach
        ],
        "via": [(star, stars[star].name) for star in voyage.via],
        "to": to,
    }
    if to is None:
        return order
    stops = voyage.stops
    return order | {
        "target": facts(screen, to),
        "sendable": voyage.sent is not None,
        "no_ships": not voyage.ships,
        "splits": voyage.splits,
        "arrival": stops and when(stops[-1][1]),
        "marks": [(mark, _ON_ARRIVAL[mark], on) for mark, on in voyage.marks.items()],
        "may_pin": voyage.sent is not None and len(voyage.via) < MOST_VIAS,
        "guarded": [stars[star].name for star, _ in stops if star in screen.view.guarded],
    }
