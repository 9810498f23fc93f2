"""What is worth stopping for, when a player ends turn after turn."""

from game.games.starfall.board.phrases import in_words
from game.games.starfall.rules import events
from game.games.starfall.rules.events import Event, Report
from game.games.starfall.rules.figures import title_of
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


def interruption(view: View, report: Report) -> str:
    if view.seat is None:
        return ""
    for threat in threats(view):
        if threat.hostile:
            return f"A hostile fleet is heading for {view.stars[threat.star].name}."
    told = (event for kind in BY_IMPORTANCE for event in report.events if isinstance(event, kind))
    return next((why for event in told if (why := _reason(view, event))), "")


def _reason(view: View, event: Event) -> str:
    assert view.seat is not None
    me = view.players[view.seat]
    match event:
        case events.Battle(star) if fought_by(event, view.seat):
            return f"There was fighting at {view.stars[star].name}."
        case events.Colonized(star, view.seat):
            return f"You have a new colony at {view.stars[star].name}."
        case events.LandingBlocked(star):
            return f"Your colony ship could not land at {view.stars[star].name}."
        # Ships that gather at a rally point would stop every turn.
        case events.Arrived(star, _, ships) if star not in (me.rally_points or ()):
            return f"{in_words(ships)} reached {view.stars[star].name}."
        case events.Built(star, _, projects) if "colony_ship" in projects:
            return f"A colony ship is ready at {view.stars[star].name}."
        case events.Researched(_, branch, level):
            return f"{title_of(branch)} has reached level {level}."
        case events.Contact():
            return "You have met another empire."
        case events.RelationChanged() | events.Offered():
            return "There is diplomatic news."
        case events.News():
            return "There is news from the galaxy."
        case _:
            return ""
