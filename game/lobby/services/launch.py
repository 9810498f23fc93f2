"""Turns a table into its match."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.accounts.models import User
from game.engine.errors import SetupError
from game.engine.ruleset import Perks
from game.engine.teams import teams_in
from game.lobby.models import Table
from game.lobby.selectors import full_and_self_starting
from game.lobby.services.tables import announce, check_even, check_host, lock
from game.matches import queueing
from game.matches.errors import ConflictError
from game.matches.house_rules import HouseRules
from game.matches.models import Match
from game.matches.pool import PoolClosedError
from game.matches.services import capacity, starting
from game.matches.services.seats import STAND_IN_LEVEL
from game.progression.selectors import levels_of

START_IF_FULL = "lobby.start_if_full"


def start(table_id: UUID, user: User) -> Match:
    """Starting again gives the same match. Raises SetupError too."""
    with transaction.atomic():
        table = lock(table_id, user)
        check_host(table, user)
        if table.match:
            return table.match
        players = _players(table)
        # So that a table which tries by itself makes no map in vain.
        capacity.reserve([each for each in players if isinstance(each, User)], user)
        chosen, teams, perks = table.map, teams_in(table.settings), _perks(table, players)
    opening = _opening(table, perks)
    with transaction.atomic():
        # Players may have come and gone while the map was made.
        table = lock(table_id, user)
        check_host(table, user)
        if table.match:
            return table.match
        players = _players(table)
        if (table.map, teams_in(table.settings), _perks(table, players)) != (chosen, teams, perks):
            raise ConflictError(
                gettext("The table changed as the match was starting. Check, then start.")
            )
        match = table.match = starting.start_match(
            table.pk,
            table.typed_name,
            opening,
            players,
            map_seen_by=None if chosen is None else user,
            rules=_house_rules(table),
            fallen={chair.number: chair.fallen for chair in table.chairs.all() if chair.fallen},
        )
        table.save(update_fields=["match"])
        announce(table)
    return match


def queue_if_due(table: Table) -> None:
    if table.starts_itself:
        queueing.enqueue(START_IF_FULL, table.pk)


def start_if_full(table_id: UUID) -> None:
    """After a refusal the host can still press Start, and so learn its cause."""
    if table := full_and_self_starting().filter(pk=table_id).first():
        with suppress(ConflictError, SetupError, PoolClosedError):
            start(table_id, table.host)


def _players(table: Table) -> list[User | str]:
    chairs = {chair.number: chair for chair in table.chairs.select_related("user")}
    if len(chairs) < table.size and table.follows_id is None:
        raise ConflictError(
            gettext("Every seat needs a player or a bot before the match can start.")
        )
    if not any(chair.user for chair in chairs.values()):
        raise ConflictError(
            gettext("A match needs at least one person. Take a seat, or invite someone.")
        )
    if table.rated:
        check_even(teams_in(table.settings))
    return [
        (chair.user or chair.bot_level) if (chair := chairs.get(number)) else STAND_IN_LEVEL
        for number in range(table.size)
    ]


def _perks(table: Table, players: Sequence[User | str]) -> list[Perks]:
    if not table.bonuses:
        return []
    return [dict(levels_of(each).items()) if isinstance(each, User) else {} for each in players]


def _opening(table: Table, perks: list[Perks]) -> starting.Opening:
    if table.follows:
        opening = starting.prepare_sequel(table.follows, perks)
        assert opening is not None
        return opening
    extras = {"map": table.map, "quantum": perks}
    settings = table.settings | {key: value for key, value in extras.items() if value}
    return starting.prepare_opening(table.game, settings, table.size)


def _house_rules(table: Table) -> HouseRules:
    return HouseRules(
        organizer=table.host,
        named_by=table.named_by,
        listed=(
            table.follows.listed if table.follows else table.visibility == Table.Visibility.PUBLIC
        ),
        rated=table.rated,
        bonuses=table.bonuses,
        spectators=table.spectators,
        spectator_delay=table.spectator_delay,
        audience=_audience(table),
        clock=table.clock,
    )


def _audience(table: Table) -> list[User] | None:
    if table.visibility != Table.Visibility.INVITATION:
        return None
    return [table.host, *User.objects.filter(invitations__table=table)]
