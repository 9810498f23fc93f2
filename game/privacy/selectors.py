"""Reads across every app that holds something about a person."""

from datetime import timedelta

from django.db.models import SET_NULL, Exists, ManyToOneRel, OuterRef, Q, QuerySet
from django.utils import timezone

from game.accounts import selectors as accounts
from game.accounts.models import User
from game.chat import selectors as chat
from game.clubs.selectors import clubs, competitions
from game.devices import selectors as devices
from game.editor import selectors as editor
from game.lobby import selectors as lobby
from game.lobby.models import Table
from game.matches import exports as matches
from game.matches.models import Match, Seat
from game.progression import selectors as progression
from game.replays import exports as debriefs

GUEST_IDLE_AFTER = timedelta(days=60)


def export_of(user: User) -> dict[str, object]:
    return {
        "exported_at": timezone.now(),
        "account": accounts.export_of(user),
        "chat": chat.export_of(user),
        "clubs": clubs.export_of(user),
        "competitions": competitions.export_of(user),
        "devices": devices.export_of(user),
        "editor": editor.export_of(user),
        "tables": _tables_of(user),
        "lobby": lobby.export_of(user),
        "matches": matches.export_of(user),
        "debriefs": debriefs.export_of(user),
        "progression": progression.export_of(user),
    }


def _tables_of(user: User) -> list[dict[str, object]]:
    """Without settings and maps, which may show what a running match's fog hides."""
    tables = Table.objects.filter(Q(host=user) | Q(chairs__user=user)).distinct()
    return [
        {
            "id": table.pk,
            "name": table.name,
            "game": table.game,
            "size": table.size,
            "hosted": table.host_id == user.pk,
            "match": table.match_id,
            "created_at": table.created_at,
        }
        for table in tables.order_by("created_at")
    ]


def running_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(resigned=False).exclude(match__status=Match.Status.FINISHED)


def idle_guests() -> QuerySet[User]:
    """A suspended guest stays, for the admins to judge."""
    guests = User.objects.filter(is_guest=True, is_active=True)
    idle = guests.filter(last_seen__lt=timezone.now() - GUEST_IDLE_AFTER)
    return idle.exclude(Exists(running_seats().filter(user=OuterRef("pk"))))


def is_referred_to(user: User) -> bool:
    """Whether deleting the row would take any other row with it, or be refused."""
    return any(
        relation.related_model._base_manager.filter(**{relation.field.name: user}).exists()
        for relation in User._meta.get_fields(include_hidden=True)
        if isinstance(relation, ManyToOneRel) and relation.on_delete is not SET_NULL
    )
