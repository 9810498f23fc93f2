"""Matches, tables and competitions from a work. Each takes a copy, which no edit can change."""

from contextlib import suppress
from uuid import UUID

import msgspec

from game.accounts.models import User
from game.campaign.selectors import running_attempts
from game.campaign.services import missions as attempts
from game.clubs.services import competitions
from game.editor import missions
from game.editor.models import Release, Version, Work
from game.editor.services import sharing
from game.engine import codec
from game.engine.missions.format import Mission
from game.games.boards import board_for
from game.lobby.services import maps
from game.lobby.services.tickets import id_from
from game.matches import selectors as matches
from game.matches.errors import ConflictError
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.services import capacity, seats, starting


def against_bots(user: User, ticket: UUID, work: Work, version: Version, level: str) -> Match:
    """Practice, since the player has seen the map. The same ticket gives the same match."""
    match_id = id_from(ticket, user, work.pk)
    if match := Match.objects.filter(pk=match_id).first():
        return match
    capacity.check_room(user)
    board = board_for(work.game)
    settings = {**board.against_bots, **board.short_match, "map": sharing.sound_map(work, version)}
    opening = starting.prepare_opening(work.game, settings, version.seats)
    players: list[User | str] = [user, *[level] * (version.seats - 1)]
    rules = HouseRules(practice=True, named_by=work.author)
    sharing.count_a_play(version)
    return starting.start_match(match_id, version.title, opening, players, rules=rules)


def attempt(user: User, work: Work, version: Version, give_up: UUID | None = None) -> Match:
    """Goes on with the user's running attempt, unless the mission has changed since it began.

    Raises SetupError and ConflictError."""
    if isinstance(version, Release):
        mission = msgspec.convert(version.data, Mission)
    else:
        mission = missions.playable(work.game, version.data)
    key = work.mission_key(missions.edition_of(mission))
    running = running_attempts(user).filter(mission__startswith=work.mission_key())
    begun = list(user.seats.filter(match__in=running))
    for seat in begun if isinstance(version, Work) else ():
        if codec.plain(matches.mission_of(seat.match_id)) != codec.plain(mission):
            with suppress(ConflictError):
                seats.resign(seat)
    match = attempts.start(user, work.game, key, mission, give_up=give_up, author=work.author)
    if all(seat.match_id != match.pk for seat in begun):
        sharing.count_a_play(version)
    return match


def use_at_table(table_id: UUID, user: User, work: Work, version: Version) -> None:
    """Raises SetupError and ConflictError."""
    if maps.choose(table_id, user, sharing.sound_map(work, version)):
        sharing.count_a_play(version)


def use_in_competition(competition_id: UUID, user: User, work: Work, version: Version) -> None:
    """Raises SetupError and ConflictError."""
    if competitions.choose_map(competition_id, user, sharing.sound_map(work, version)):
        sharing.count_a_play(version)
