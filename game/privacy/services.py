"""Removes people from the site, and leaves everybody else's matches whole."""

from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.db import transaction
from django.db.models import Q, QuerySet

from game.accounts.mentions import naming, remove_name
from game.accounts.models import User
from game.accounts.services import anonymise
from game.chat.services.ownership import erase_chat
from game.clubs.services.ownership import erase_from_clubs
from game.devices.services import devices
from game.editor.services.ownership import erase_works
from game.lobby.models import Table
from game.lobby.selectors import tables_of
from game.lobby.services.ownership import forget_choices
from game.lobby.services.tables import leave_everywhere, withdraw
from game.matches.models import Match
from game.matches.selectors import involving, unfinished
from game.matches.services import seats
from game.notices.models import Announcement
from game.notices.services import forget_reminders
from game.privacy import downloads, redactions, selectors
from game.progression.services.ledger import forget_reasons

GUESTS_A_SWEEP = 200


@transaction.atomic
def erase(user: User) -> None:
    """Takes its locks in the order that all else does: clubs, tables, matches, then the account."""
    if found := User.objects.filter(pk=user.pk, erased_at=None).first():
        matches = involving(found)
        shared = Q(match__in=matches) | Q(offered_after__in=matches) | Q(pk__in=tables_of(found))
        shared |= Q(pk__in=found.invitations.values("table"))
        rooms = [
            *found.memberships.values_list("club", flat=True),
            *tables_of(found).values_list("pk", flat=True),
        ]
        fixtures = erase_from_clubs(found)
        _forget_titles(found, Table.objects.filter(shared))
        leave_everywhere(found)
        seen = Match.objects.filter(Q(pk__in=matches) | Q(pk__in=fixtures) | Q(audience=found))
        seats.lock_matches(seen)
        seats.resign_everywhere(found)
        erase_works(found)
        _forget_titles(found, seen)
        redactions.order(found)
        anonymise(found)
        forget_reasons(found)
        _forget_announced(found)
        erase_chat(found, found.bare_name, rooms)
        forget_choices(found)
        forget_reminders(found)
        devices.forget(found)
        downloads.forget_account(found)


def _forget_titles(user: User, shared: QuerySet[Table] | QuerySet[Match]) -> None:
    """Those that the user gave, and those with their name that others gave to what they shared."""
    naming(shared, "typed_name", user.bare_name).update(typed_name="")
    shared.model.objects.filter(named_by=user).update(typed_name="", named_by=None)


def _forget_announced(user: User) -> None:
    """What is older than the account is not about it, so nobody can sign up to censor a word."""
    posted = Announcement.objects.filter(posted_at__gte=user.date_joined)
    remove_name(posted, "text", user.username)
    quoted = LogEntry.objects.filter(
        content_type__model="announcement", action_time__gte=user.date_joined
    )
    remove_name(quoted, "object_repr", user.username)


def clean_up() -> None:
    # A process may have died between storing a suspension and passing on the account's seats.
    playing = selectors.running_seats().values("user")
    in_play = Q(pk__in=playing) | Q(pk__in=unfinished().values("organizer"))
    for suspended in User.objects.filter(in_play, is_active=False):
        withdraw(suspended)
    for guest_id in list(selectors.idle_guests().values_list("pk", flat=True)[:GUESTS_A_SWEEP]):
        _remove_if_idle(guest_id)
    redactions.queue_due()
    call_command("clearsessions")


@transaction.atomic
def _remove_if_idle(guest_id: int) -> None:
    if guest := selectors.idle_guests().select_for_update().filter(pk=guest_id).first():
        erase(guest)
        if not selectors.is_referred_to(guest):
            guest.delete()
