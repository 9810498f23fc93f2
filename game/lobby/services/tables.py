"""Opening and closing tables, and the lock that puts racing changes to one table in order."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game import games
from game.accounts.following import tell_pages
from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.engine import codec
from game.engine.teams import Teams, teams_in
from game.lobby import selectors
from game.lobby.groups import table_group
from game.lobby.models import Chair, Table
from game.lobby.services.tickets import id_from
from game.matches import delays, push
from game.matches.errors import ConflictError
from game.matches.models import Match, default_title
from game.matches.services import capacity, orders, seats

MOST_OPEN_TABLES = 10
CLOSED = _("That table has closed, or is by invitation only.")


@dataclass(frozen=True, kw_only=True)
class Plan:
    name: str
    """Empty for the default title."""
    game: str
    size: int
    settings: object
    visibility: str = Table.Visibility.PUBLIC
    rated: bool = False
    bonuses: bool = False
    spectators: bool = False
    spectator_delay: int = 0
    starts_itself: bool = False
    clock: dict[str, object] = field(default_factory=dict)
    rival_bots: str = ""
    """The level of the bots that fill every team but the host's."""


def columns_of(plan: Plan, host: User | None) -> dict[str, object]:
    """The table that a plan stands for. Raises SetupError and ConflictError."""
    ruleset = games.ruleset_for(plan.game)
    settings = ruleset.parse_settings(plan.settings, plan.size)
    terms = ruleset.terms(settings)
    bonuses = terms.perks == "always" or (terms.perks == "optional" and plan.bonuses)
    if plan.rated:
        assert isinstance(plan.settings, Mapping)
        settings = ruleset.parse_settings({**plan.settings, **terms.when_rated}, plan.size)
        if host is None or host.is_guest:
            raise ConflictError(
                gettext("A rated table needs an account. Sign up, or leave it unrated.")
            )
        if not terms.contest:
            raise ConflictError(
                gettext("These settings fix the winner in advance, so cannot be rated.")
            )
        if terms.endless:
            raise ConflictError(gettext("A game with no winner cannot be rated."))
        if bonuses:
            raise ConflictError(
                gettext("A rated match has no quantum bonuses. Choose one or the other.")
            )
        if plan.rival_bots:
            raise ConflictError(gettext("A rated match is between people, so it takes no bots."))
        check_even(teams_in(plan.settings))
    if plan.spectator_delay:
        _check_delay(plan, settings)
    columns = asdict(plan) | {"settings": codec.plain(settings), "bonuses": bonuses, "host": host}
    typed = columns.pop("name")
    del columns["rival_bots"]
    is_default = host and typed == default_title(host.username)
    return columns | {"typed_name": "" if is_default else typed, "named_by": host}


def check_even(teams: Teams) -> None:
    if len({len(team) for team in teams}) > 1:
        raise ConflictError(gettext("A rated match needs teams of the same size."))


def _check_delay(plan: Plan, settings: object) -> None:
    if plan.rated:
        raise ConflictError(
            gettext("A rated match hides its fog from spectators. Choose one or the other.")
        )
    if not plan.spectators:
        raise ConflictError(gettext("To show spectators everything, allow spectators too."))
    if not delays.is_offered(games.ruleset_for(plan.game), settings):
        raise ConflictError(gettext("This game has no fog, so spectators see everything at once."))


@transaction.atomic
def create_table(host: User, ticket: UUID, plan: Plan) -> Table:
    """The same ticket gives the same table. Raises SetupError too."""
    table, created = open_once(id_from(ticket, host, "table"), host, plan)
    if created:
        capacity.check_room(host)
        Chair.objects.create(table=table, number=0, user=host)
        if plan.rival_bots:
            rivals = [seat for team in teams_in(table.settings) if 0 not in team for seat in team]
            Chair.objects.bulk_create(
                Chair(table=table, number=seat, bot_level=plan.rival_bots) for seat in rivals
            )
    return table


def open_once(
    table_id: UUID, host: User, plan: Plan, after: Match | None = None, *, goes_on: bool = False
) -> tuple[Table, bool]:
    """A table that is offered after a match takes over its title, which stays its author's."""
    columns = columns_of(plan, host)
    if after:
        columns |= {"typed_name": after.typed_name, "named_by": after.named_by}
        columns |= {"offered_after": after, "follows": after if goes_on else None}
    table, created = Table.objects.get_or_create(pk=table_id, defaults=columns)
    if created:
        if after:
            # Its foreign key would lock the match at the commit, which is after the account.
            orders.lock(after.pk)
        lock_accounts([host.pk])
        if host.tables.filter(match=None).count() > MOST_OPEN_TABLES:
            raise ConflictError(
                gettext("You already host %(most)d open tables. Start or leave one first.")
                % {"most": MOST_OPEN_TABLES}
            )
        announce(table)
    return table, created


@transaction.atomic
def cancel(table_id: UUID, user: User) -> None:
    close_unless_started(lock_as_host(table_id, user).pk)


@transaction.atomic
def close_unless_started(table_id: UUID) -> None:
    if table := Table.objects.select_for_update().filter(pk=table_id, match=None).first():
        announce(table)
        table.delete()


@transaction.atomic
def leave(table_id: UUID, user: User) -> None:
    """Also declines an invitation. A host's table passes to the next person, or closes."""
    table = lock(table_id, user)
    check_open(table)
    announce(table)
    table.chairs.filter(user=user).delete()
    table.invitations.filter(user=user).delete()
    if table.host != user:
        return
    heir = table.chairs.filter(user__is_active=True).first()
    if heir and heir.user:
        change_host(table, heir.user)
    else:
        table.delete()


@transaction.atomic
def leave_everywhere(user: User) -> None:
    for table in selectors.tables_of(user).order_by("pk"):
        # It may have started or closed since it was listed.
        with suppress(ConflictError):
            leave(table.pk, user)


@transaction.atomic
def withdraw(user: User, **signal: object) -> None:
    """Passes on all of an account's chairs, seats and roles."""
    # Tables come first, so that none can start a match after the resignations.
    leave_everywhere(user)
    seats.resign_everywhere(user)


def change_host(table: Table, host: User) -> None:
    """The old host's map goes with them, or they would be a player who alone knows the ground."""
    table.host, table.map, table.map_uploaded = host, None, False
    table.save(update_fields=["host", "map", "map_uploaded"])


def lock(table_id: UUID, user: User) -> Table:
    table = Table.objects.select_for_update().filter(pk=table_id).first()
    if table is None or not selectors.visible_to(user).filter(pk=table_id).exists():
        raise ConflictError(CLOSED)
    return table


def lock_as_host(table_id: UUID, user: User) -> Table:
    table = lock(table_id, user)
    check_host(table, user)
    check_open(table)
    return table


def check_open(table: Table) -> None:
    if table.match_id is not None:
        raise ConflictError(gettext("The match has already started."))


def check_host(table: Table, user: User) -> None:
    if table.host_id != user.pk:
        raise ConflictError(gettext("Only the table's host can do that."))


def announce(table: Table) -> None:
    """Call it before an invitation is deleted, and after one is made."""
    push.announce(push.LOBBY, table_group(table.pk))
    tell_pages(*table.invitations.values_list("user", flat=True))
    push.announce(*map(push.match_group, selectors.matches_offering(table)))


def announce_name(user: User, **signal: object) -> None:
    tables = Table.objects.filter(
        Q(pk__in=selectors.tables_of(user)) | Q(named_by=user), match=None
    )
    push.announce(push.LOBBY)
    for table in tables:
        announce(table)
