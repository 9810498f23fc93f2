"""What a club keeps: announcements, saved rules, and the tables opened from them."""

from dataclasses import asdict, replace
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.accounts.models import User
from game.clubs.models import ClubTable, Membership
from game.clubs.services.clubs import lock_as
from game.lobby.models import Table
from game.lobby.services import tables
from game.lobby.services.tickets import id_from
from game.matches.errors import ConflictError

NOTICES_KEPT, MOST_SAVED_RULES = 20, 20


@transaction.atomic
def post_notice(club_id: UUID, user: User, ticket: UUID, text: str) -> None:
    notices = lock_as(club_id, user, Membership.ORGANIZING).notices
    notices.get_or_create(
        pk=id_from(ticket, user, club_id), defaults={"author": user, "text": text}
    )
    newest = notices.order_by("-posted_at").values("pk")[:NOTICES_KEPT]
    notices.exclude(pk__in=newest).delete()


@transaction.atomic
def discard(club_id: UUID, user: User, item_id: UUID) -> None:
    """An announcement, or saved rules."""
    club = lock_as(club_id, user, Membership.ORGANIZING)
    club.notices.filter(pk=item_id).delete()
    club.saved_rules.filter(pk=item_id).delete()


@transaction.atomic
def save_rules(club_id: UUID, user: User, ticket: UUID, plan: tables.Plan) -> None:
    """Raises SetupError too."""
    saved = lock_as(club_id, user, Membership.ORGANIZING).saved_rules
    fields = asdict(replace(plan, settings=tables.columns_of(plan, user)["settings"]))
    details = {"name": fields.pop("name"), "plan": fields}
    saved.get_or_create(pk=id_from(ticket, user, club_id), defaults=details)
    if saved.count() > MOST_SAVED_RULES:
        refusal = gettext("A club keeps at most %(most)d sets of rules. Delete one first.")
        raise ConflictError(refusal % {"most": MOST_SAVED_RULES})


@transaction.atomic
def open_table(club_id: UUID, user: User, ticket: UUID, rules_id: UUID) -> Table:
    """It is listed in the club alone. Raises SetupError too."""
    club = lock_as(club_id, user, Membership.INSIDE)
    saved = club.saved_rules.filter(pk=rules_id).first()
    if saved is None:
        raise ConflictError(gettext("Those rules have been deleted."))
    plan = tables.Plan(name="", **saved.plan | {"visibility": Table.Visibility.UNLISTED})
    table = tables.create_table(user, id_from(ticket, user, rules_id), plan)
    ClubTable.objects.get_or_create(table=table, defaults={"club": club})
    return table
