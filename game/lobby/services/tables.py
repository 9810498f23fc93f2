"""Writes to tables. Each change locks its table first, so racing changes happen in one order."""

from uuid import UUID

from django.db import transaction

from game import rulesets
from game.accounts.models import User
from game.engine import codec
from game.lobby.groups import LOBBY, table_group
from game.lobby.models import Chair, Table
from game.lobby.services.tickets import id_from
from game.matches import push
from game.matches.errors import ConflictError
from game.matches.models import Match
from game.matches.services import starting

MOST_OPEN_TABLES = 10


def create_table(
    host: User, ticket: UUID, *, name: str, game: str, size: int, settings: object
) -> Table:
    """The same ticket gives the same table. Raises SetupError too."""
    complete = codec.plain(rulesets.ruleset_for(game).parse_settings(settings, size))
    with transaction.atomic():
        table, created = Table.objects.get_or_create(
            pk=id_from(ticket, host),
            defaults={"name": name, "game": game, "size": size, "settings": complete, "host": host},
        )
        if created:
            if host.tables.filter(match=None).count() > MOST_OPEN_TABLES:
                raise ConflictError(
                    f"You already host {MOST_OPEN_TABLES} open tables. Start or leave one first."
                )
            Chair.objects.create(table=table, number=0, user=host)
            announce(table)
    return table


@transaction.atomic
def join(table_id: UUID, user: User) -> None:
    table = lock(table_id)
    if table.chairs.filter(user=user).exists():
        return
    check_open(table)
    free = _free_numbers(table)
    if not free:
        raise ConflictError("Someone else took the last seat.")
    Chair.objects.create(table=table, number=free[0], user=user)
    announce(table)


@transaction.atomic
def leave(table_id: UUID, user: User) -> None:
    """A host who leaves hands the table to the next person, or closes it if there is none.

    Their map goes with them, or they could return as a player who alone knows the ground."""
    table = lock(table_id)
    check_open(table)
    table.chairs.filter(user=user).delete()
    announce(table)
    if table.host != user:
        return
    heir = table.chairs.exclude(user=None).first()
    if heir and heir.user:
        table.host, table.map, table.map_uploaded = heir.user, None, False
        table.save(update_fields=["host", "map", "map_uploaded"])
    else:
        table.delete()


@transaction.atomic
def add_bot(table_id: UUID, user: User, number: int, level: str) -> None:
    table = lock(table_id)
    check_host(table, user)
    check_open(table)
    if number not in _free_numbers(table):
        raise ConflictError("That seat is not free.")
    Chair.objects.create(table=table, number=number, bot_level=level)
    announce(table)


@transaction.atomic
def remove_bot(table_id: UUID, user: User, number: int) -> None:
    table = lock(table_id)
    check_host(table, user)
    check_open(table)
    table.chairs.filter(number=number, user=None).delete()
    announce(table)


def start(table_id: UUID, user: User) -> Match:
    """Starting again gives the same match. Raises SetupError too."""
    with transaction.atomic():
        table = _lock_to_start(table_id, user)
    if table.match:
        return table.match
    chosen = table.map
    settings = table.settings if chosen is None else table.settings | {"map": chosen}
    opening = starting.prepare_opening(table.game, settings, table.size)
    with transaction.atomic():
        # Players may have come and gone while the map was made.
        table = _lock_to_start(table_id, user)
        if table.match is None and table.map != chosen:
            raise ConflictError("The map changed as the match was starting. Check it, then start.")
        players = [chair.user or chair.bot_level for chair in table.chairs.select_related("user")]
        match = table.match = starting.start_match(
            table.pk, table.name, opening, players, map_seen_by=None if chosen is None else user
        )
        table.save(update_fields=["match"])
        announce(table)
    return match


def move_guest_chairs(guest: User, account: User, **signal: object) -> list[str]:
    notices = []
    for table_id in guest.chairs.order_by("table_id").values_list("table_id", flat=True):
        table = lock(table_id)
        if not table.chairs.filter(user=account).exists():
            table.chairs.filter(user=guest).update(user=account)
        elif table.match_id is None:
            notices.append(f"You already sit at “{table}”, so the guest's seat is free again.")
        announce(table)
    guest.tables.update(host=account)
    return notices


def lock(table_id: UUID) -> Table:
    table = Table.objects.select_for_update().filter(pk=table_id).first()
    if table is None:
        raise ConflictError("That table has closed.")
    return table


def _lock_to_start(table_id: UUID, user: User) -> Table:
    table = lock(table_id)
    check_host(table, user)
    if table.match_id is None and _free_numbers(table):
        raise ConflictError("Every seat needs a player or a bot before the match can start.")
    return table


def check_open(table: Table) -> None:
    if table.match_id is not None:
        raise ConflictError("The match has already started.")


def check_host(table: Table, user: User) -> None:
    if table.host_id != user.pk:
        raise ConflictError("Only the table's host can do that.")


def _free_numbers(table: Table) -> list[int]:
    taken = set(table.chairs.values_list("number", flat=True))
    return [number for number in range(table.size) if number not in taken]


def announce(table: Table) -> None:
    push.announce(LOBBY, table_group(table.pk))
