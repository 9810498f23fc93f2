"""Starts a match against bots from any step of a finished one."""

from uuid import UUID

from django.utils.translation import gettext

from game.accounts.models import User
from game.engine.errors import SetupError
from game.lobby.services.tickets import id_from
from game.matches.errors import ConflictError
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.selectors import stored_state
from game.matches.services import capacity, starting
from game.replays import selectors


def check(source: Match, after: int, seat: int) -> None:
    """Raises SetupError and ConflictError."""
    if not source.is_over:
        raise ConflictError(gettext("Practice starts only from a match that is over."))
    if not 0 <= after < source.step:
        cause = gettext("this match has the steps 0 to %(last)d") % {"last": source.step - 1}
        raise SetupError("step", cause)
    playable = selectors.playable_seats(source, after)
    if not playable:
        raise SetupError("step", gettext("the game was over by then, so choose an earlier step"))
    if seat not in playable:
        raise SetupError("seat", gettext("that seat had no part in the game at that step"))


def start(user: User, ticket: UUID, source: Match, after: int, seat: int, level: str) -> Match:
    """The same ticket gives the same match. Raises as `check` does.

    The new match keeps no trace of its source or of who played it, so a withdrawn link stays
    withdrawn, and a deleted account leaves nothing in it."""
    match_id = id_from(ticket, user, "match")
    if match := Match.objects.filter(pk=match_id).first():
        return match
    check(source, after, seat)
    capacity.check_room(user)
    state = stored_state(source, after + 1)
    opening = starting.prepare_from_state(source.game, source.settings, state)
    players: list[User | str] = [level] * source.seats.count()
    players[seat] = user
    rules = HouseRules(practice=True, bonuses=source.bonuses)
    return starting.start_match(match_id, "", opening, players, rules=rules)
