"""Who is in which team, before the start. Seats keep their numbers, and only change teams."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.accounts.models import User
from game.engine.teams import SETTING, Teams, number_of, teams_in
from game.lobby import selectors
from game.lobby.models import Table
from game.lobby.services import launch
from game.lobby.services.tables import announce, check_open, lock, lock_as_host
from game.matches.errors import ConflictError


@transaction.atomic
def change(table_id: UUID, user: User, team: int, seat: int | None) -> None:
    """A player changes their own side. Only the host may name a seat."""
    if seat is None:
        _join(table_id, user, team)
    else:
        _move(table_id, user, seat, team)


def _join(table_id: UUID, user: User, team: int) -> None:
    """Changes places with a free seat, or else a bot, so that the teams keep their sizes."""
    table = lock(table_id, user)
    check_open(table)
    teams, chair = _teams_with(table, team), table.chairs.filter(user=user).first()
    if chair is None:
        raise ConflictError(gettext("Take a seat at the table first."))
    if chair.number in teams[team]:
        return
    bots = table.chairs.filter(user=None).values_list("number", flat=True)
    other = next((n for n in (*selectors.free_numbers(table), *bots) if n in teams[team]), None)
    if other is None:
        raise ConflictError(gettext("That team is full. The host can move players between teams."))
    swap = {chair.number: other, other: chair.number}
    _save(table, [[swap.get(seat, seat) for seat in each] for each in teams])


def _move(table_id: UUID, user: User, seat: int, team: int) -> None:
    table = lock_as_host(table_id, user)
    teams = _teams_with(table, team)
    if number_of(teams, seat) is None:
        raise ConflictError(gettext("This table has no such seat."))
    moved = [[other for other in each if other != seat] for each in teams]
    moved[team].append(seat)
    if not all(moved):
        raise ConflictError(gettext("That would leave a team with no seat."))
    _save(table, moved)
    launch.queue_if_due(table)


def _teams_with(table: Table, team: int) -> Teams:
    teams = teams_in(table.settings)
    if team not in range(len(teams)):
        raise ConflictError(gettext("This table has no such team."))
    return teams


def _save(table: Table, teams: list[list[int]]) -> None:
    table.settings[SETTING] = [sorted(team) for team in teams]
    table.save(update_fields=["settings"])
    announce(table)
