"""The open step's rows of orders: the lock on them, marking them sent, and closing the step."""

from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from game.accounts.written_queries import WrittenQuery
from game.matches import selectors
from game.matches.models import Match, Orders, Seat

# Settings can hold a whole map.
_MATCH = WrittenQuery(Match, "WHERE id = %s", ["settings"])


def lock(match_id: UUID) -> Match:
    """SQLite has no row lock, but there a transaction holds the whole database."""
    assert transaction.get_connection().in_atomic_block
    if match := _MATCH.first(match_id.hex, for_update=True):
        return match
    raise Match.DoesNotExist


def mark_sent(orders: Orders, data: bytes) -> None:
    orders.data, orders.sent_at = data, timezone.now()
    orders.lapsed, orders.by_bot = False, bool(orders.seat.bot_level)
    orders.revision += 1
    orders.save()
    if not orders.by_bot:
        note_presence(orders.seat)


def note_presence(seat: Seat) -> None:
    if seat.missed_turns or seat.turns_to_skip or seat.interruption:
        Seat.objects.filter(pk=seat.pk).update(missed_turns=0, turns_to_skip=0, interruption=None)


def close_if_complete(match: Match) -> bool:
    """In an organizer's pause, orders stay open to change."""
    if match.paused_at or selectors.open_orders(match).filter(sent_at=None).exists():
        return False
    match.closed = True
    match.save(update_fields=["closed"])
    return True


def owed_by_people(match: Match) -> QuerySet[Orders]:
    return selectors.open_orders(match).filter(sent_at=None, seat__bot_level="")


def lapse(rows: QuerySet[Orders]) -> None:
    unsent = rows.filter(sent_at=None)
    unsent.update(sent_at=timezone.now(), lapsed=True, revision=F("revision") + 1)
