"""Matches that start in one click, with no table."""

from uuid import UUID

from game import games
from game.accounts.models import User
from game.games.boards import board_for
from game.lobby.services.tickets import id_from
from game.matches.models import Match
from game.matches.services import capacity, starting


def play_now(user: User, ticket: UUID, game: str, level: str, *, full: bool = False) -> Match:
    """A match against bots. The same ticket gives the same match."""
    match_id = id_from(ticket, user, "match")
    if match := Match.objects.filter(pk=match_id).first():
        return match
    capacity.check_room(user)
    seats = games.ruleset_for(game).usual_seats
    board = board_for(game)
    settings = {**board.against_bots, **({} if full else board.short_match)}
    opening = starting.prepare_opening(game, settings, seats)
    players: list[User | str] = [user, *[level] * (seats - 1)]
    return starting.start_match(match_id, "Full game" if full else "Quick match", opening, players)
