"""Pushes about a turn."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.models import User
from game.devices.models import Device
from game.devices.services.alerts import Words, raise_alert
from game.games import ruleset_for
from game.matches import clocks
from game.matches.models import Match, Orders
from game.notices.selectors import awaited_orders, soon

AT_THE_BOARD_FOR = timedelta(minutes=1)


def raise_due(opened: UUID | None = None) -> None:
    """For a match whose turn has just `opened`, or else for all that have no live clock."""
    now = timezone.now()
    lately = Orders.objects.filter(
        seat=OuterRef("seat"), sent_at__gt=now - AT_THE_BOARD_FOR, lapsed=False
    )
    owed = _owed().filter(
        Exists(Device.objects.filter(user=OuterRef("seat__user"))),
        ~Exists(lately),
    )
    for orders in owed.filter(seat__match=opened) if opened else owed:
        match, clock = orders.seat.match, clocks.clock_of(orders.seat.match.clock)
        if orders.seat.user_id is None or (clock.kind == "live" and not opened):
            continue
        is_late = clock.kind != "live" and match.deadline and match.deadline - now <= soon(clock)
        kind = "deadline" if is_late else "turn"
        key = f"{kind} {match.pk} {match.turn_step}"
        raise_alert(orders.seat.user_id, key, kind, match=str(match.pk), step=match.turn_step)


def word_turn(user: User, match: str, step: int) -> Words | None:
    """Whoever has begun their turn knows of it."""
    orders = _owed().filter(seat__user=user, seat__match=UUID(match), step=step, data=None).first()
    return _words(gettext("Your turn"), orders.seat.match) if orders else None


def word_deadline(user: User, match: str, step: int) -> Words | None:
    own = _owed().filter(seat__user=user, seat__match=UUID(match), seat__match__turn_step=step)
    orders = own.first()
    return _words(gettext("Time is running out"), orders.seat.match) if orders else None


def _owed() -> QuerySet[Orders]:
    return awaited_orders().select_related("seat__match").defer("seat__match__settings")


def _words(title: str, match: Match) -> Words:
    return Words(title, f"{match.name} · {ruleset_for(match.game).title}", match.get_absolute_url())
