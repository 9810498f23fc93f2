"""What is worth stopping for, when a player ends turn after turn."""

from typing import cast

from django.utils.translation import gettext, gettext_lazy

from game.boards.phrases import Phrases
from game.engine.facts import Fact
from game.games.starfall.board.phrases import in_words
from game.games.starfall.rules import events
from game.games.starfall.rules.events import Event, Report
from game.games.starfall.rules.figures import Branch, Ships, title_of
from game.games.starfall.rules.threats import threats
from game.games.starfall.rules.verdicts import fought_by
from game.games.starfall.rules.view import View

BY_IMPORTANCE: tuple[type[Event], ...] = (
    events.Battle,
    events.Captured,
    events.RelationChanged,
    events.Offered,
    events.Contact,
    events.Colonized,
    events.LandingBlocked,
    events.News,
    events.Invented,
    events.Researched,
    events.Built,
    events.Scouted,
    events.Arrived,
)


def _arrived(star: str, **ships: float) -> str:
    sentence = gettext("%(ships)s reached %(star)s.")
    return sentence % {"ships": in_words(cast(Ships, ships)), "star": star}


def _researched(branch: Branch, level: int) -> str:
    sentence = gettext("%(branch)s has reached level %(level)d.")
    return sentence % {"branch": title_of(branch), "level": level}


INTERRUPTIONS: Phrases = {
    "threat": gettext_lazy("A hostile fleet is heading for %(star)s."),
    "battle": gettext_lazy("There was fighting at %(star)s."),
    "colonized": gettext_lazy("You have a new colony at %(star)s."),
    "landing_blocked": gettext_lazy("Your colony ship could not land at %(star)s."),
    "arrived": _arrived,
    "colony_ship_built": gettext_lazy("A colony ship is ready at %(star)s."),
    "researched": _researched,
    "contact": gettext_lazy("You have met another empire."),
    "diplomacy": gettext_lazy("There is diplomatic news."),
    "news": gettext_lazy("There is news from the galaxy."),
}


def interruption(view: View, report: Report) -> Fact | None:
    if view.seat is None:
        return None
    for threat in threats(view):
        if threat.hostile:
            return Fact("threat", {"star": view.stars[threat.star].name})
    told = (event for kind in BY_IMPORTANCE for event in report.events if isinstance(event, kind))
    return next((why for event in told if (why := _reason(view, event))), None)


def _reason(view: View, event: Event) -> Fact | None:
    assert view.seat is not None
    me = view.players[view.seat]
    match event:
        case events.Battle(star) if fought_by(event, view.seat):
            return Fact("battle", {"star": view.stars[star].name})
        case events.Colonized(star, view.seat):
            return Fact("colonized", {"star": view.stars[star].name})
        case events.LandingBlocked(star):
            return Fact("landing_blocked", {"star": view.stars[star].name})
        # Ships that gather at a rally point would stop every turn.
        case events.Arrived(star, _, ships) if star not in (me.rally_points or ()):
            return Fact("arrived", dict([("star", view.stars[star].name), *ships.items()]))
        case events.Built(star, _, projects) if "colony_ship" in projects:
            return Fact("colony_ship_built", {"star": view.stars[star].name})
        case events.Researched(_, branch, level):
            return Fact("researched", {"branch": branch, "level": level})
        case events.Contact():
            return Fact("contact")
        case events.RelationChanged() | events.Offered():
            return Fact("diplomacy")
        case events.News():
            return Fact("news")
        case _:
            return None
