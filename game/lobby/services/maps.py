"""The host's choice of a map. A refusal leaves the table's map as it was."""

from random import Random
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.accounts.models import User
from game.boards.board import MapKit
from game.engine.errors import InputError
from game.engine.jsonfile import decode_json
from game.engine.sentences import sentence
from game.games.boards import board_for
from game.lobby.models import Table
from game.lobby.services.tables import announce, lock_as_host
from game.matches import pool
from game.matches.errors import ConflictError


def roll(table_id: UUID, user: User) -> None:
    table, kit = _hosted(table_id, user)
    _set(table_id, user, pool.run(kit.generate, table.settings, table.size, Random()))


def upload(table_id: UUID, user: User, data: bytes) -> None:
    """Raises InputError too."""
    table, kit = _hosted(table_id, user)
    try:
        raw = decode_json(data, kit.largest_file_bytes, "")
    except InputError as error:
        raise InputError("", sentence("the file %(cause)s", cause=error.cause)) from None
    _set(table_id, user, kit.read(raw, table.size), uploaded=True)


def choose(table_id: UUID, user: User, file: object) -> bool:
    """From a file's object. Gives whether that is a change. Raises SetupError too."""
    table, kit = _hosted(table_id, user)
    chosen = kit.read(file, table.size)
    _set(table_id, user, chosen, uploaded=True)
    return bool(chosen != table.map)


def discard(table_id: UUID, user: User) -> None:
    _set(table_id, user, None)


@transaction.atomic
def _hosted(table_id: UUID, user: User) -> tuple[Table, MapKit]:
    table = lock_as_host(table_id, user)
    kit = board_for(table.game).maps
    if kit is None:
        raise ConflictError(gettext("This game has no choice of map."))
    if table.rated:
        raise ConflictError(gettext("A rated match is played on a map that nobody has seen."))
    return table, kit


@transaction.atomic
def _set(table_id: UUID, user: User, chosen: object, *, uploaded: bool = False) -> None:
    table, _ = _hosted(table_id, user)
    table.map, table.map_uploaded = chosen, uploaded
    table.save(update_fields=["map", "map_uploaded"])
    announce(table)
