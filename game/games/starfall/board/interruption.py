"""What is worth stopping for, when a player ends turn after turn."""

from collections.abc import Iterator
from itertools import chain
from typing import cast

from django.utils.translation import gettext, gettext_lazy

from game.boards.phrases import Phrases
from game.engine.facts import Fact
from game.games.starfall.board.phrases import in_words, title
from game.games.starfall.rules import events
from game.games.starfall.rules.chart import origin_of
from game.games.starfall.rules.colonies import limits_of
from game.games.starfall.rules.empire import empire_of
from game.games.starfall.rules.events import Built, Event, Report
from game.games.starfall.rules.figures import EPSILON, FIRST_WAVE_TURN, Branch, Ships
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.ships import worth
from game.games.starfall.rules.threats import threats
from game.games.starfall.rules.verdicts import fought_by
from game.games.starfall.rules.view import View

_HEAVY_SHARE = 1 / 3
"""Of a navy's worth, lost in one battle."""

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
    return sentence % {"branch": title(branch), "level": level}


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
    "empty_queue": gettext_lazy("The queue at %(star)s is empty."),
    "explored": gettext_lazy("Your fleet at %(star)s has nothing left to explore."),
    "colony_lost": gettext_lazy("The probes have destroyed your colony at %(star)s."),
    "heavy_losses": gettext_lazy("The probes have dealt your navy a heavy blow at %(star)s."),
}


def interruption(view: View, report: Report) -> Fact | None:
    if view.seat is None:
        return None
    for threat in threats(view):
        # In survival a wave is always on its way.
        if threat.hostile and threat.fleet.owner != "probes":
            return Fact("threat", {"star": view.stars[threat.star].name})
    told = (event for kind in BY_IMPORTANCE for event in report.events if isinstance(event, kind))
    reasons = (why for event in told if (why := _reason(view, event)))
    return next(chain(reasons, _out_of_work(view, report)), None)


def _out_of_work(view: View, report: Report) -> Iterator[Fact]:
    """A queue is news in the turn in which it runs out, or when the match opens with it empty."""
    empire = empire_of(view, Orders())
    for id_ in view.players[empire.seat].explorers or ():
        if id_ not in empire.player.explorers:
            yield Fact("explored", {"star": view.stars[origin_of(view.fleets[id_])].name})
    built = {event.star: event.projects for event in report.events if isinstance(event, Built)}
    for star, colony in empire.colonies.items():
        if colony.queue or colony.focus != "construction":
            continue
        most_factories = limits_of(empire.stars[star], empire.abilities).factories.value
        finished = built.get(star, {}).keys() - (
            {"factory"} if colony.factories < most_factories - EPSILON else set()
        )
        if finished or report.turn == (FIRST_WAVE_TURN if view.mode == "survival" else 1):
            yield Fact("empty_queue", {"star": view.stars[star].name})


def _is_a_wave(battle: events.Battle, seat: int) -> bool:
    """Whether the probes are all that the seat fought there."""
    enemies = {enemy for side in battle.space if side.owner == seat for enemy in side.enemies}
    enemies |= {hit.owner for hit in battle.bombardments if hit.defender == seat}
    return enemies == {"probes"} and not battle.invasions


def _setback(view: View, battle: events.Battle) -> Fact | None:
    """There is fighting with the probes in every turn, so only a real loss is worth a stop."""
    place: dict[str, int | float | str] = {"star": view.stars[battle.star].name}
    if any(hit.destroyed and hit.defender == view.seat for hit in battle.bombardments):
        return Fact("colony_lost", place)
    lost = sum(worth(side.lost, view.designs) for side in battle.space if side.owner == view.seat)
    left = sum(worth(f.ships, view.designs) for f in view.fleets.values() if f.owner == view.seat)
    return Fact("heavy_losses", place) if lost > _HEAVY_SHARE * (lost + left) else None


def _reason(view: View, event: Event) -> Fact | None:
    assert view.seat is not None
    me = view.players[view.seat]
    match event:
        case events.Battle() if _is_a_wave(event, view.seat):
            return _setback(view, event)
        case events.Battle(star) if fought_by(event, view.seat):
            return Fact("battle", {"star": view.stars[star].name})
        case events.Colonized(star, view.seat):
            return Fact("colonized", {"star": view.stars[star].name})
        case events.LandingBlocked(star):
            return Fact("landing_blocked", {"star": view.stars[star].name})
        case events.Arrived(star) if any(view.fleets[f].star == star for f in me.explorers or ()):
            return None
        # Ships that gather at a rally point would stop every turn.
        case events.Arrived(star, _, ships) if star not in (me.rally_points or ()):
            return Fact("arrived", dict([("star", view.stars[star].name), *ships.items()]))
        case events.Built(star, _, projects) if "colony_ship" in projects:
            return Fact("colony_ship_built", {"star": view.stars[star].name})
        # An empire in survival gains a level nearly every turn.
        case events.Researched(_, branch, level) if view.mode != "survival":
            return Fact("researched", {"branch": branch, "level": level})
        case events.Contact():
            return Fact("contact")
        case events.RelationChanged() | events.Offered():
            return Fact("diplomacy")
        case events.News():
            return Fact("news")
        case _:
            return None
