"""Pushes about an invitation, and about an opponent who has been found."""

from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext

from game.accounts.models import User
from game.devices.services.alerts import Words, raise_alert
from game.games import ruleset_for
from game.lobby.models import Search, Table


def invite(table: Table, user: User) -> None:
    raise_alert(user.pk, f"invitation {table.pk}", "invitation", table=str(table.pk))


def word_invitation(user: User, table: str) -> Words | None:
    waiting = Table.objects.filter(pk=UUID(table), match=None, invitations__user=user)
    found = waiting.exclude(chairs__user=user).select_related("host").first()
    if found is None:
        return None
    title = gettext("%(name)s invites you to play") % {"name": found.host.shown_name}
    return Words(title, ruleset_for(found.game).title, found.get_absolute_url())


def offer(user_id: int, offer_id: UUID) -> None:
    raise_alert(user_id, f"offer {offer_id}", "offer", offer_id=str(offer_id))


def word_offer(user: User, offer_id: str) -> Words | None:
    search = Search.objects.filter(user=user, offer=UUID(offer_id), confirmed=False).first()
    if search is None:
        return None
    title = gettext("An opponent is ready")
    return Words(title, ruleset_for(search.game).title, reverse("lobby:find"))
