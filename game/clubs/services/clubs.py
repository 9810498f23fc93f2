"""Founding a club, and who is in it. Its row's lock puts racing changes in order."""

from contextlib import suppress
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Case, When
from django.utils.translation import gettext

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.clubs import push
from game.clubs.models import Club, Competition, Membership
from game.clubs.selectors import clubs
from game.clubs.services import competitions
from game.lobby.services.tickets import id_from
from game.matches.errors import ConflictError

Role = Membership.Role

MOST_MEMBERS = 1000
"""Those who ask to join count too."""
MOST_OWNED, MOST_JOINED = 10, 50


@transaction.atomic
def found(user: User, ticket: UUID, **details: object) -> Club:
    """The same ticket gives the same club. Raises ConflictError, as all of these do."""
    if user.is_guest:
        raise ConflictError(gettext("Sign up to found a club, so that it does not get lost."))
    lock_accounts([user.pk])
    club, is_new = Club.objects.get_or_create(pk=id_from(ticket, user, "club"), defaults=details)
    if is_new:
        if clubs.clubs_of(user, (Role.OWNER,)).count() >= MOST_OWNED:
            raise ConflictError(
                gettext("You can own at most %(most)d clubs.") % {"most": MOST_OWNED}
            )
        club.memberships.create(user=user, role=Role.OWNER)
    return club


@transaction.atomic
def change(club_id: UUID, user: User, **details: object) -> None:
    lock_as(club_id, user, (Role.OWNER,))
    Club.objects.filter(pk=club_id).update(**details)


@transaction.atomic
def replace_link(club_id: UUID, user: User) -> None:
    lock_as(club_id, user, Membership.ORGANIZING)
    Club.objects.filter(pk=club_id).update(join_key=uuid4())


@transaction.atomic
def join(club_id: UUID, user: User, came_for: Competition | None = None) -> str:
    """The caller has found the club by its link, or as a public one. Gives the user's role."""
    club, role = lock(club_id), clubs.role_of(user, club_id)
    if role and role != Role.REMOVED:
        return role
    if club.memberships.exclude(role=Role.REMOVED).count() >= MOST_MEMBERS:
        raise ConflictError(
            gettext("The club is full, at %(most)d people.") % {"most": MOST_MEMBERS}
        )
    if user.memberships.exclude(role=Role.REMOVED).count() >= MOST_JOINED:
        raise ConflictError(
            gettext("You can be in at most %(most)d clubs.") % {"most": MOST_JOINED}
        )
    role = Role.APPLICANT if club.by_approval or role else Role.MEMBER
    club.memberships.update_or_create(user=user, defaults={"role": role, "came_for": came_for})
    return role


@transaction.atomic
def set_role(club_id: UUID, user: User, person_id: int, role: str) -> None:
    """An organizer admits and removes members. Only an owner appoints, or acts against those."""
    club = lock_as(club_id, user, Membership.ORGANIZING)
    membership = club.memberships.exclude(role=Role.REMOVED).filter(user=person_id).first()
    if membership is None:
        raise ConflictError(gettext("That player is no longer in the club."))
    is_owner = clubs.role_of(user, club_id) == Role.OWNER
    if not is_owner and not {role, membership.role}.isdisjoint(Membership.ORGANIZING):
        raise ConflictError(gettext("Only an owner can appoint or remove organizers."))
    if role in Membership.ORGANIZING and membership.user.is_guest:
        raise ConflictError(gettext("A guest must sign up before they can organize."))
    is_admitted = membership.role == Role.APPLICANT and role != Role.REMOVED
    membership.role = role
    membership.save(update_fields=["role"])
    if not club.memberships.filter(role=Role.OWNER).exists():
        raise ConflictError(gettext("A club needs an owner. Appoint another first."))
    if role == Role.REMOVED:
        competitions.withdraw_from(club.competitions.all(), membership.user)
    elif is_admitted and membership.came_for_id:
        # It may have filled or begun meanwhile.
        with suppress(ConflictError):
            competitions.enter(membership.came_for_id, membership.user)


@transaction.atomic
def impose_role(membership: Membership) -> None:
    """For an admin, who has set the new role on `membership`."""
    club = lock(membership.club_id)
    membership.save(update_fields=["role"])
    if membership.role not in Membership.INSIDE:
        competitions.withdraw_from(club.competitions.all(), membership.user)


@transaction.atomic
def leave(club_id: UUID, user: User) -> None:
    """The last owner's role passes on, and the last member's club closes."""
    club = lock(club_id)
    club.memberships.filter(user=user).exclude(role=Role.REMOVED).delete()
    competitions.withdraw_from(club.competitions.all(), user)
    if club.memberships.filter(role__in=Membership.INSIDE).exists():
        find_an_owner(club_id)
    else:
        close(club)


@transaction.atomic
def find_an_owner(club_id: UUID) -> None:
    """If no owner can act, the longest-serving of the highest rank becomes one."""
    inside = lock(club_id).memberships.filter(role__in=Membership.INSIDE)
    rank = Case(*(When(role=role, then=n) for n, role in enumerate(Membership.INSIDE)))
    if heir := inside.order_by("-user__is_active", rank, "user__is_guest", "pk").first():
        inside.filter(pk=heir.pk).update(role=Role.OWNER)


@transaction.atomic
def close_as_owner(club_id: UUID, user: User) -> None:
    close(lock_as(club_id, user, (Role.OWNER,)))


@transaction.atomic
def close(club: Club) -> None:
    """Its matches play on, and stay on their players' profiles."""
    for competition in club.competitions.filter(status__in=Competition.UNFINISHED):
        push.announce_competition(competition)
    push.announce_club(club.pk)
    club.delete()


def lock(club_id: UUID) -> Club:
    """The club's pages are told when the transaction commits."""
    club = Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()
    if club is None:
        raise ConflictError(gettext("That club has closed."))
    push.announce_club(club_id)
    return club


def lock_as(club_id: UUID, user: User, roles: tuple[str, ...]) -> Club:
    club = lock(club_id)
    if clubs.role_of(user, club_id) not in roles:
        raise ConflictError(gettext("Your role in the club does not allow that."))
    return club
