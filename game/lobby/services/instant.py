"""Matches that start in one click, with no table."""

from uuid import UUID

from game import games
from game.accounts.models import User
from game.games.boards import board_for
from game.lobby.selectors import takes_levels
from game.lobby.services.tickets import id_from
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.models.titles import FULL_GAME, QUICK_MATCH
from game.matches.services import capacity, starting
from game.progression.selectors import levels_of


def play_now(
    user: User, ticket: UUID, game: str, level: str, *, full: bool = False, levels: bool = False
) -> Match:
    """A match against bots. The same ticket gives the same match."""
    match_id = id_from(ticket, user, "match")
    if match := Match.objects.filter(pk=match_id).first():
        return match
    capacity.check_room(user)
    seats = games.ruleset_for(game).usual_seats
    board = board_for(game)
    settings = {**board.against_bots, **({} if full else board.short_match)}
    perks = levels_of(user) if levels and takes_levels(game) else {}
    if perks:
        settings["quantum"] = [perks, *[{}] * (seats - 1)]
    opening = starting.prepare_opening(game, settings, seats)
    players: list[User | str] = [user, *[level] * (seats - 1)]
    name = FULL_GAME if full else QUICK_MATCH
    rules = HouseRules(bonuses=bool(perks), ladder=not perks)
    return starting.start_match(match_id, name, opening, players, rules=rules)
