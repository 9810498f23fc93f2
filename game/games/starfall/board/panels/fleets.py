"""Fleets as lines of a list, and the page that lists an empire's."""

from collections.abc import Iterable

from django.http import QueryDict
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from game.boards.board import Context
from game.games.starfall.board.markup import query, tally
from game.games.starfall.board.phrases import when
from game.games.starfall.board.scene import timetable
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import Ships
from game.games.starfall.rules.ships import pooled, worth


def whereabouts(screen: Screen, id_: str) -> str:
    stars, sighting = screen.view.stars, screen.view.last_seen.get(id_)
    fleet = sighting.fleet if sighting else screen.fleets[id_]
    if sighting:
        if fleet.waypoints:
            return gettext("Last seen in turn %(turn)s, bound for %(star)s") % {
                "turn": sighting.turn,
                "star": stars[fleet.waypoints[0]].name,
            }
        return gettext("Last seen in turn %(turn)s, at %(star)s") % {
            "turn": sighting.turn,
            "star": stars[fleet.star or ""].name,
        }
    if stops := timetable(screen, fleet):
        if screen.mine and id_ in screen.mine.player.explorers:
            words = {"star": stars[stops[-1][0]].name, "when": when(stops[-1][1])}
            return gettext("Exploring: reaches %(star)s %(when)s") % words
        return gettext("Reaches %(star)s %(when)s") % {
            "star": stars[stops[-1][0]].name,
            "when": when(stops[-1][1]),
        }
    star = stars[fleet.star or ""].name
    return (
        gettext("Idle at %(star)s") % {"star": star}
        if id_ in screen.idle
        else gettext("At %(star)s") % {"star": star}
    )


def line(show: str, who: SafeString, ships: Ships, note: str) -> SafeString:
    return format_html(
        '<button type="button" class="line" data-key="{0}" data-show="{0}">'
        "<span>{1} {2}</span><small>{3}</small></button>",
        show,
        who,
        tally(ships),
        note,
    )


def lines(screen: Screen, ids: Iterable[str]) -> list[SafeString]:
    fleets = ((id_, screen.fleets.get(id_) or screen.view.last_seen[id_].fleet) for id_ in ids)
    return [
        line(query(fleet=id_), screen.who(fleet.owner), fleet.ships, whereabouts(screen, id_))
        for id_, fleet in fleets
    ]


def context(screen: Screen, empire: Empire, _: QueryDict) -> Context:
    fleets, designs = empire.fleets, screen.view.designs
    own = sorted(fleets, key=lambda id_: (-worth(fleets[id_].ships, designs), id_))
    foreign = [id_ for id_ in screen.fleets if id_ not in fleets and screen.mine]
    groups = {
        gettext("At a star"): [id_ for id_ in own if not fleets[id_].waypoints],
        pgettext("fleets", "Under way"): [id_ for id_ in own if fleets[id_].waypoints],
        gettext("Others in sight"): foreign,
        pgettext("fleets", "Last seen"): list(screen.view.last_seen),
    }
    return {
        "total": tally(pooled(fleet.ships for fleet in fleets.values())),
        "groups": [(title, lines(screen, ids)) for title, ids in groups.items() if ids],
    }
