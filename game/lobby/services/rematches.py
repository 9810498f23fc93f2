"""What a finished match's players can play next: a rematch, or a game that goes on from it.

A match has at most one of each open, so the first to ask opens its table and the others join that.
"""

from collections.abc import Mapping
from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.accounts.models import User
from game.chat.selectors import at_odds_with
from game.engine.teams import SETTING, teams_in
from game.lobby import alerts, selectors
from game.lobby.models import Chair, Invitation, Table
from game.lobby.services import launch, seating, tables
from game.matches import selectors as matches
from game.matches.errors import ConflictError
from game.matches.models import Match, Seat
from game.matches.services import starting
from game.matches.services.seats import STAND_IN_LEVEL

# What was chosen for one match and its players, and is not carried into another.
PERSONAL_SETTINGS = ("map", "quantum")


def rematch(seat: Seat, user: User, *, accepting: bool = False) -> Table:
    """Everyone moves one seat on, so that another player goes first. Partners stay together."""
    match, table_id = selectors.next_rematch(_finished(seat), user)
    if accepting:
        _check_still_offered(table_id)
    seats = matches.seats_of(match)
    players = {(each.number + 1) % len(seats): _player(each) for each in seats}
    teams = [sorted((n + 1) % len(seats) for n in team) for team in teams_in(match.settings)]
    plan = _plan(match, match.settings | ({SETTING: teams} if teams else {}), len(seats))
    if not all(isinstance(player, User) for player in players.values()):
        plan = replace(plan, rated=False)
    return _gather(table_id, match, user, plan, players)


def sequel(seat: Seat, user: User, *, accepting: bool = False) -> Table:
    match = _finished(seat)
    if accepting:
        _check_still_offered(selectors.sequel_id(match.pk))
    if match.practice:
        raise ConflictError(gettext("This was practice, so no game goes on from it."))
    if match.cut_short:
        raise ConflictError(gettext("This match was cut short, so no game goes on from it."))
    seats, out = matches.seats_of(match), matches.standing_of(match).out
    opening = starting.prepare_sequel(match, [{} for _ in seats])
    if opening is None or seat.resigned or seat.number in out:
        raise ConflictError(gettext("Only a survivor can go on from this match."))
    players = {
        each.number: (each.bot_level or STAND_IN_LEVEL)
        if each.resigned or each.number in out
        else _player(each)
        for each in seats
    }
    assert isinstance(opening.settings, dict)
    plan = replace(_plan(match, opening.settings, len(seats)), rated=False)
    fallen = {each.number: each.user for each in seats if each.number in out}
    return _gather(selectors.sequel_id(match.pk), match, user, plan, players, fallen)


def _check_still_offered(table_id: UUID) -> None:
    if not Table.objects.filter(pk=table_id).exists():
        raise ConflictError(gettext("That offer has been withdrawn."))


def _finished(seat: Seat) -> Match:
    if not seat.match.is_over or seat.match.mission:
        raise ConflictError(gettext("Only a real match that is over can be played again."))
    return seat.match


def _player(seat: Seat) -> User | str:
    if seat.user and seat.user.is_active:
        return seat.user
    return seat.bot_level or STAND_IN_LEVEL


def _plan(match: Match, settings: Mapping[str, object], size: int) -> tables.Plan:
    return tables.Plan(
        name=match.typed_name,
        game=match.game,
        size=size,
        settings={key: value for key, value in settings.items() if key not in PERSONAL_SETTINGS},
        visibility=Table.Visibility.INVITATION,
        rated=match.rated,
        bonuses=match.bonuses,
        spectators=match.spectators,
        spectator_delay=match.spectator_delay,
        clock=match.clock,
    )


def _gather(
    table_id: UUID,
    match: Match,
    user: User,
    plan: tables.Plan,
    players: Mapping[int, User | str],
    fallen: Mapping[int, User | None] | None = None,
) -> Table:
    """With nobody else to wait for, the match starts at once.

    `fallen` is given for a game that goes on from the match, and holds its seats that are out."""
    with transaction.atomic():
        table, created = tables.open_once(table_id, user, plan, match, goes_on=fallen is not None)
        if created:
            for number, player in players.items():
                if isinstance(player, str):
                    Chair.objects.create(
                        table=table,
                        number=number,
                        bot_level=player,
                        fallen=(fallen or {}).get(number),
                    )
                elif not at_odds_with(user).contains(player):
                    Invitation.objects.create(table=table, number=number, user=player)
                    alerts.invite(table, player)
        elif table.match_id is None and not table.barred.contains(user):
            # Whoever declined may still change their mind.
            [number] = (number for number, player in players.items() if player == user)
            table.invitations.get_or_create(user=user, defaults={"number": number})
        seating.join(table_id, user)
    if sum(isinstance(player, User) for player in players.values()) == 1:
        launch.start(table_id, user)
    return table
