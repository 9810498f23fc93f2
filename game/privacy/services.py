"""Removes people from the site, and leaves everybody else's matches whole."""

from django.core.management import call_command
from django.db import transaction

from game.accounts.models import User
from game.accounts.names import neutral_name
from game.accounts.services import anonymise
from game.lobby.models import Table
from game.lobby.services.tables import leave_everywhere
from game.matches.models import Match
from game.matches.services.seats import resign_everywhere
from game.privacy import selectors

GUESTS_A_SWEEP = 200


@transaction.atomic
def erase(user: User) -> None:
    """Takes its locks in the order that all else does: tables, matches, and then the account."""
    if found := User.objects.filter(pk=user.pk, erased_at=None).first():
        # Tables come first, so that none can start a match after the resignations.
        leave_everywhere(found)
        resign_everywhere(found)
        _rename_tables(found.username, neutral_name(found.pk))
        anonymise(found)


def _rename_tables(old: str, new: str) -> None:
    """The name that the lobby suggests for a table holds its host's, and passes to its match."""
    for model in (Table, Match):
        model.objects.filter(name=f"{old}'s table").update(name=f"{new}'s table")


def clean_up() -> None:
    for guest_id in list(selectors.idle_guests().values_list("pk", flat=True)[:GUESTS_A_SWEEP]):
        _remove_if_idle(guest_id)
    call_command("clearsessions")


@transaction.atomic
def _remove_if_idle(guest_id: int) -> None:
    if guest := selectors.idle_guests().select_for_update().filter(pk=guest_id).first():
        erase(guest)
        if not selectors.is_referred_to(guest):
            guest.delete()
