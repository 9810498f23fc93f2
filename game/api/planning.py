"""Turns a request for a table into the plan that the lobby's form would give."""

from collections.abc import Collection

from game.api.bodies import place_of
from game.api.schemas import NewTable
from game.engine.errors import SetupError
from game.engine.teams import SETTING
from game.games import ruleset_for
from game.games.boards import board_for
from game.lobby.services.tables import Plan
from game.matches import delays
from game.matches.clocks.forms import LONGEST_TURN_DAYS, ClockForm

HOUR_MINUTES = 60


def offered_settings(game: str) -> Collection[str]:
    """A ruleset takes more, such as a map and quantum levels, which only the site may fill in."""
    return board_for(game).settings_form.base_fields.keys()


def plan_of(asked: NewTable) -> Plan:
    """Raises SetupError."""
    game = asked.game.lower()
    ruleset, offered = ruleset_for(game), offered_settings(game)
    seats = ruleset.usual_seats if asked.seats is None else asked.seats
    for key in asked.settings.root:
        if key not in offered:
            cause = f"{ruleset.title} has no such setting; choose from {', '.join(offered)}"
            raise SetupError(place_of(["settings", key]), cause)
    settings = board_for(game).raw_settings(asked.settings.root)
    if asked.teams:
        if not ruleset.takes_teams:
            raise SetupError("teams", f"{ruleset.title} has no teams")
        settings[SETTING] = asked.teams
    if seats not in ruleset.seats:
        choices = ", ".join(map(str, ruleset.seats))
        raise SetupError("seats", f"for {ruleset.title}, choose from {choices}")
    if asked.spectator_delay not in (0, *delays.TURNS):
        raise SetupError("spectator_delay", f"choose from 0, {', '.join(map(str, delays.TURNS))}")
    return Plan(
        name=asked.name or "",
        game=game,
        size=seats,
        settings=settings,
        visibility=asked.visibility,
        rated=asked.rated,
        bonuses=asked.bonuses,
        starts_itself=asked.starts_itself,
        spectators=asked.spectators,
        spectator_delay=asked.spectator_delay,
        clock={} if asked.turn_minutes is None else _clock(asked.turn_minutes),
    )


def _clock(minutes: int) -> dict[str, object]:
    if minutes <= HOUR_MINUTES:
        form = ClockForm({"kind": "live", "minutes": minutes})
    else:
        hours = minutes / HOUR_MINUTES
        form = ClockForm({"kind": "correspondence", "length": hours, "unit": "hours"})
    if not form.is_valid():
        cause = f"choose 1 to {HOUR_MINUTES}, or whole hours up to {LONGEST_TURN_DAYS} days"
        raise SetupError("turn_minutes", cause)
    return form.clock()
