"""Writes to tables. Each change locks its table first, so racing changes happen in one order."""

from uuid import UUID, uuid5

from django.db import transaction

from game import rulesets
from game.accounts.models import User
from game.engine import codec
from game.lobby.groups import LOBBY, table_group
from game.lobby.models import Chair, Table
from game.matches import push
from game.matches.errors import ConflictError
from game.matches.models import Match
from game.matches.services import starting

MOST_OPEN_TABLES = 10
PLAY_NOW_LEVEL = "normal"


def play_now(user: User, ticket: UUID) -> Match:
    """A match of the first game against bots. The same ticket gives the same match."""
    match_id = _id_from(ticket, user)
    if match := Match.objects.filter(pk=match_id).first():
        return match
    game = rulesets.GAMES[0]
    seats = max(2, rulesets.ruleset_for(game).seats[0])
    opening = starting.prepare_opening(game, {}, seats)
    players: list[User | str] = [user, *[PLAY_NOW_LEVEL] * (seats - 1)]
    return starting.start_match(match_id, "Quick match", opening, players)


def create_table(
    host: User, ticket: UUID, *, name: str, game: str, size: int, settings: object
) -> Table:
    """The same ticket gives the same table. Raises SetupError too."""
    complete = codec.plain(rulesets.ruleset_for(game).parse_settings(settings, size))
    with transaction.atomic():
        table, created = Table.objects.get_or_create(
            pk=_id_from(ticket, host),
            defaults={"name": name, "game": game, "size": size, "settings": complete, "host": host},
        )
        if created:
            if host.tables.filter(match=None).count() > MOST_OPEN_TABLES:
                raise ConflictError(
                    f"You already host {MOST_OPEN_TABLES} open tables. Start or leave one first."
                )
            Chair.objects.create(table=table, number=0, user=host)
            _announce(table)
    return table


@transaction.atomic
def join(table_id: UUID, user: User) -> None:
    table = _lock(table_id)
    if table.chairs.filter(user=user).exists():
        return
    _check_open(table)
    free = _free_numbers(table)
    if not free:
        raise ConflictError("Someone else took the last seat.")
    Chair.objects.create(table=table, number=free[0], user=user)
    _announce(table)


@transaction.atomic
def leave(table_id: UUID, user: User) -> None:
    """A host who leaves hands the table to the next person, or closes it if there is none."""
    table = _lock(table_id)
    _check_open(table)
    table.chairs.filter(user=user).delete()
    _announce(table)
    if table.host != user:
        return
    heir = table.chairs.exclude(user=None).first()
    if heir and heir.user:
        table.host = heir.user
        table.save(update_fields=["host"])
    else:
        table.delete()


@transaction.atomic
def add_bot(table_id: UUID, user: User, number: int, level: str) -> None:
    table = _lock(table_id)
    _check_host(table, user)
    _check_open(table)
    if number not in _free_numbers(table):
        raise ConflictError("That seat is not free.")
    Chair.objects.create(table=table, number=number, bot_level=level)
    _announce(table)


@transaction.atomic
def remove_bot(table_id: UUID, user: User, number: int) -> None:
    table = _lock(table_id)
    _check_host(table, user)
    _check_open(table)
    table.chairs.filter(number=number, user=None).delete()
    _announce(table)


def start(table_id: UUID, user: User) -> Match:
    """Starting again gives the same match. Raises SetupError too."""
    with transaction.atomic():
        table = _lock_to_start(table_id, user)
    if table.match:
        return table.match
    opening = starting.prepare_opening(table.game, table.settings, table.size)
    with transaction.atomic():
        # Players may have come and gone while the map was made.
        table = _lock_to_start(table_id, user)
        players = [chair.user or chair.bot_level for chair in table.chairs.select_related("user")]
        match = table.match = starting.start_match(table.pk, table.name, opening, players)
        table.save(update_fields=["match"])
        _announce(table)
    return match


def move_guest_chairs(guest: User, account: User, **signal: object) -> list[str]:
    notices = []
    for table_id in guest.chairs.order_by("table_id").values_list("table_id", flat=True):
        table = _lock(table_id)
        if not table.chairs.filter(user=account).exists():
            table.chairs.filter(user=guest).update(user=account)
        elif table.match_id is None:
            notices.append(f"You already sit at “{table}”, so the guest's seat is free again.")
        _announce(table)
    guest.tables.update(host=account)
    return notices


def _id_from(ticket: UUID, user: User) -> UUID:
    """Mixes the user in, so that nobody can name another's table or match by their ticket."""
    return uuid5(ticket, str(user.pk))


def _lock(table_id: UUID) -> Table:
    table = Table.objects.select_for_update().filter(pk=table_id).first()
    if table is None:
        raise ConflictError("That table has closed.")
    return table


def _lock_to_start(table_id: UUID, user: User) -> Table:
    table = _lock(table_id)
    _check_host(table, user)
    if table.match_id is None and _free_numbers(table):
        raise ConflictError("Every seat needs a player or a bot before the match can start.")
    return table


def _check_open(table: Table) -> None:
    if table.match_id is not None:
        raise ConflictError("The match has already started.")


def _check_host(table: Table, user: User) -> None:
    if table.host_id != user.pk:
        raise ConflictError("Only the table's host can do that.")


def _free_numbers(table: Table) -> list[int]:
    taken = set(table.chairs.values_list("number", flat=True))
    return [number for number in range(table.size) if number not in taken]


def _announce(table: Table) -> None:
    push.announce(LOBBY, table_group(table.pk))
