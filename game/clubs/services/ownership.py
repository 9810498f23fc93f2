"""What becomes of an account's clubs when a guest logs in, or an account is deleted."""

from contextlib import suppress
from uuid import UUID

from django.db.models import Q

from game.accounts.mentions import naming, remove_name
from game.accounts.models import User
from game.clubs.models import Club, Competition, Correction, Fixture, Membership, Notice, SavedRules
from game.clubs.selectors.clubs import clubs_of
from game.clubs.services import clubs, competitions
from game.matches.errors import ConflictError

Role = Membership.Role


def move_guest(guest: User, account: User, **signal: object) -> None:
    """Where both have a place, the account's stands, and the guest's entry is withdrawn."""
    doubled_clubs = account.memberships.values("club")
    for own in guest.memberships.filter(club__in=doubled_clubs):
        other = account.memberships.get(club=own.club_id)
        # A removed player does not get back in as a guest, and nobody loses a role.
        if other.role == Role.APPLICANT or own.role == Role.OWNER:
            other.role = own.role
            other.save(update_fields=["role"])
        if other.role not in Membership.INSIDE:
            competitions.withdraw_from(Competition.objects.filter(club=own.club_id), guest)
        own.delete()
    guest.memberships.update(user=account)
    doubled = account.entries.values("competition")
    competitions.withdraw_from(Competition.objects.filter(pk__in=doubled), guest)
    guest.entries.exclude(competition__in=doubled).update(user=account)
    Notice.objects.filter(author=guest).update(author=account)


def pass_on_clubs(user: User, **signal: object) -> None:
    """A suspended owner keeps the role, and another gets it too."""
    for club in clubs_of(user, (Role.OWNER,)).order_by("pk"):
        clubs.find_an_owner(club.pk)


def erase_from_clubs(user: User) -> list[UUID]:
    """What others wrote stays, but for the user's name. Gives the matches whose titles bear it."""
    own = list(user.memberships.order_by("club").values_list("club", flat=True))
    shared = Competition.objects.filter(
        Q(club__in=own) | Q(creator=user) | Q(pk__in=user.entries.values("competition"))
    )
    played = Fixture.objects.filter(competition__in=shared, match__isnull=False)
    named = naming(played, "match__typed_name", user.bare_name)
    matches = list(named.values_list("match", flat=True))
    for club_id in own:
        with suppress(ConflictError):
            clubs.leave(club_id, user)
    competitions.withdraw_from(Competition.objects.all(), user)
    Notice.objects.filter(author=user).delete()
    Correction.objects.filter(by=user).update(reason="")
    for rows, field in (
        (Club.objects.filter(pk__in=own), "name"),
        (Notice.objects.filter(club__in=own), "text"),
        (SavedRules.objects.filter(club__in=own), "name"),
        (shared, "name"),
        (Correction.objects.filter(fixture__competition__in=shared), "reason"),
    ):
        remove_name(rows, field, user.bare_name)
    user.memberships.all().delete()
    return matches
