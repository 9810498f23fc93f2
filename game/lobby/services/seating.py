"""Who sits at a table, who is invited to it, and who hosts it."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.accounts.models import User
from game.accounts.selectors import named
from game.chat.selectors import at_odds_with
from game.lobby import alerts, selectors
from game.lobby.models import Chair, Table
from game.lobby.services import launch
from game.lobby.services.tables import (
    CLOSED,
    Plan,
    announce,
    change_host,
    check_open,
    create_table,
    lock,
    lock_as_host,
)
from game.matches.errors import ConflictError
from game.matches.services import capacity

MOST_INVITATIONS = 20
ACCOUNTS_ONLY = _("A rated table is for players with an account. Sign up to join.")
FULL = _("Someone else took the last seat.")


def check_room_for_a_guest(table: Table | None) -> None:
    """So that nobody is made a guest only to be turned away."""
    if table is None:
        raise ConflictError(CLOSED)
    check_open(table)
    if table.rated:
        raise ConflictError(ACCOUNTS_ONLY)
    if not selectors.free_numbers(table):
        raise ConflictError(FULL)


@transaction.atomic
def join(table_id: UUID, user: User) -> None:
    table = lock(table_id, user)
    if table.chairs.filter(user=user).exists():
        return
    check_open(table)
    invitation = table.invitations.filter(user=user).first()
    if invitation is None and table.barred.contains(user):
        raise ConflictError(
            gettext("The host removed you from this table, and can invite you back.")
        )
    if at_odds_with(user).filter(pk=table.host_id).exists():
        raise ConflictError(gettext("You and this table's host cannot play each other."))
    if table.rated and user.is_guest:
        raise ConflictError(ACCOUNTS_ONLY)
    capacity.check_room(user)
    free = selectors.free_numbers(table)
    meant = invitation.number if invitation else None
    if table.follows_id and meant not in free:
        raise ConflictError(gettext("Your place in this game has gone to a bot."))
    if not free:
        raise ConflictError(FULL)
    number = meant if meant is not None and meant in free else free[0]
    Chair.objects.create(table=table, number=number, user=user)
    announce(table)
    launch.queue_if_due(table)


@transaction.atomic
def add_bot(table_id: UUID, user: User, number: int, level: str) -> None:
    table = lock_as_host(table_id, user)
    if table.rated:
        raise ConflictError(gettext("A rated match is between people, so it takes no bots."))
    if number not in selectors.free_numbers(table):
        raise ConflictError(gettext("That seat is not free."))
    Chair.objects.create(table=table, number=number, bot_level=level)
    announce(table)
    launch.queue_if_due(table)


@transaction.atomic
def remove_bot(table_id: UUID, user: User, number: int) -> None:
    table = lock_as_host(table_id, user)
    table.chairs.filter(number=number, user=None, fallen=None).delete()
    announce(table)


@transaction.atomic
def remove_player(table_id: UUID, user: User, player_id: int) -> None:
    """Also withdraws an invitation. A host who removes themselves still runs the table."""
    table = lock_as_host(table_id, user)
    announce(table)
    unseated, _ = table.chairs.filter(user=player_id).delete()
    if player_id != user.pk:
        table.invitations.filter(user=player_id).delete()
        if unseated:
            table.barred.add(player_id)


@transaction.atomic
def hand_over(table_id: UUID, user: User, player_id: int) -> None:
    table = lock_as_host(table_id, user)
    chair = table.chairs.filter(user=player_id, user__is_active=True).first()
    if chair is None or chair.user is None:
        raise ConflictError(gettext("That player is no longer at the table."))
    change_host(table, chair.user)
    announce(table)


@transaction.atomic
def invite(table_id: UUID, user: User, name: str) -> User:
    table = lock_as_host(table_id, user)
    if table.follows_id:
        raise ConflictError(gettext("Only the survivors of the earlier match can play on."))
    invited = named(name)
    if invited is None or not invited.is_active:
        raise ConflictError(
            gettext("No player is called “%(name)s”. Ask them for their name on this site.")
            % {"name": name}
        )
    if at_odds_with(user).contains(invited):
        raise ConflictError(gettext("You cannot invite %(name)s.") % {"name": invited})
    if table.chairs.filter(user=invited).exists():
        raise ConflictError(gettext("%(name)s is already at the table.") % {"name": invited})
    _, created = table.invitations.get_or_create(user=invited)
    if created and table.invitations.count() > MOST_INVITATIONS:
        raise ConflictError(
            gettext("A table can have %(most)d invitations. Withdraw one first.")
            % {"most": MOST_INVITATIONS}
        )
    table.barred.remove(invited)
    alerts.invite(table, invited)
    announce(table)
    return invited


@transaction.atomic
def challenge(host: User, ticket: UUID, plan: Plan, rival: User) -> Table:
    """A table with the rival invited. Raises SetupError too."""
    table = create_table(host, ticket, plan)
    if table.match_id is None and not table.chairs.filter(user=rival).exists():
        invite(table.pk, host, rival.username)
    return table


def move_guest_chairs(guest: User, account: User, **signal: object) -> list[str]:
    notices = []
    seated_at = Table.objects.filter(pk__in=guest.chairs.values("table"))
    for table in seated_at.select_for_update().order_by("pk"):
        is_barred = table.barred.contains(account) and table.host_id != guest.pk
        if is_barred and table.match_id is None:
            notices.append(
                gettext("The host of “%(table)s” removed you, so the guest's seat is free.")
                % {"table": table.name}
            )
        elif not table.chairs.filter(user=account).exists():
            table.chairs.filter(user=guest).update(user=account)
        elif table.match_id is None:
            notices.append(
                gettext("You already sit at “%(table)s”, so the guest's seat is free again.")
                % {"table": table.name}
            )
        announce(table)
    guest.tables.update(host=account)
    Table.objects.filter(named_by=guest).update(named_by=account)
    Chair.objects.filter(fallen=guest).update(fallen=account)
    guest.invitations.exclude(table__invitations__user=account).update(user=account)
    for table in Table.objects.filter(barred=guest):
        table.barred.add(account)
    return notices
