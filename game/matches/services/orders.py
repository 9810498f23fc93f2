"""Drafting, sending and taking back. Each names the step and the revision that its page showed."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, IntegerField, QuerySet, UUIDField
from django.utils import timezone

from game.engine import codec
from game.games import ruleset_for
from game.matches import push, queueing, selectors
from game.matches.clocks import running
from game.matches.errors import ConflictError
from game.matches.models import Match, Orders, Seat, ShelvedDraft
from game.prepared import Blank, Prepared

UNDO_DEPTH = 50
SEAT_LOST = "This seat is no longer yours."

_LOCKED = Prepared(
    Match.objects.select_for_update().defer("settings").filter(pk=Blank("match", UUIDField))
)
_SEATS_ORDERS = Prepared(
    Orders.objects.select_related("seat").filter(
        seat=Blank("seat", IntegerField), step=Blank("step", IntegerField)
    )
)


def edit_draft(
    seat: Seat, step: int, revision: int, edit: Callable[[Any, Any], object], ticket: str = ""
) -> None:
    """`edit` takes the view and the draft, and gives raw orders. Raises OrdersError too."""
    orders = unsent(seat.match, seat, step, revision)
    view = selectors.view_of(seat)
    draft = selectors.draft_of(seat, orders)
    before = codec.pack(draft)
    data = codec.pack(ruleset_for(seat.match.game).parse_orders(view, edit(view, draft)))
    with transaction.atomic():
        orders = unsent(lock(seat.match_id), seat, step, revision, ticket)
        if data != before:
            _shelve(orders, before)
        _save_draft(orders, data)


def undo(seat: Seat, step: int, revision: int, ticket: str = "") -> None:
    _unshelve(seat, step, revision, ticket, ShelvedDraft.Pile.UNDO, ShelvedDraft.Pile.REDO)


def redo(seat: Seat, step: int, revision: int, ticket: str = "") -> None:
    _unshelve(seat, step, revision, ticket, ShelvedDraft.Pile.REDO, ShelvedDraft.Pile.UNDO)


def send(seat: Seat, step: int, revision: int, ticket: str = "") -> None:
    data = codec.pack(selectors.draft_of(seat, unsent(seat.match, seat, step, revision)))
    with transaction.atomic():
        match = lock(seat.match_id)
        hand_in(match, unsent(match, seat, step, revision, ticket), data)


@transaction.atomic
def take_back(seat: Seat, step: int, revision: int, ticket: str = "") -> None:
    match = lock(seat.match_id)
    orders = _open(match, seat, step)
    if match.closed:
        raise ConflictError("Too late: everyone has sent, and your orders are being played.")
    if orders.sent_at is None:
        raise ConflictError("Your orders are not sent, so there is nothing to take back.")
    _check_revision(orders, revision)
    if orders.lapsed:
        raise ConflictError("Too late: the turn was closed.")
    orders.sent_at, orders.ticket = None, ticket
    orders.revision += 1
    orders.save()
    note_presence(orders.seat)
    push.announce_match(match)


def lock(match_id: UUID) -> Match:
    """SQLite ignores the row lock, but there a transaction holds the whole database."""
    assert transaction.get_connection().in_atomic_block
    if match := _LOCKED.first(match=match_id):
        return match
    raise Match.DoesNotExist


def hand_in(match: Match, orders: Orders, data: bytes) -> None:
    """Marks a person's or a bot's orders as sent. The caller holds the match's lock.

    The last orders close the step in the same transaction, so no take-back can slip in between."""
    mark_sent(orders, data)
    closed = close_if_complete(match)
    if closed or match.abandon_at:
        running.start_or_stop(match)
    if closed:
        queueing.enqueue(queueing.RESOLVE_STEP, match.pk, match.step)
    push.announce_sending(match, orders)


def mark_sent(orders: Orders, data: bytes) -> None:
    orders.data, orders.sent_at = data, timezone.now()
    orders.lapsed, orders.by_bot = False, bool(orders.seat.bot_level)
    orders.revision += 1
    orders.save()
    if not orders.by_bot:
        note_presence(orders.seat)


def note_presence(seat: Seat) -> None:
    if seat.missed_turns or seat.turns_to_skip or seat.interruption:
        Seat.objects.filter(pk=seat.pk).update(missed_turns=0, turns_to_skip=0, interruption="")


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


def as_shown(match: Match, seat: Seat, step: int, revision: int) -> Orders:
    """The seat's orders, sent or not, if they are the ones that its page shows."""
    orders = _open(match, seat, step)
    _check_revision(orders, revision)
    return orders


def has_taken(seat: Seat, step: int, ticket: str) -> bool:
    """Whether the latest change to a step's orders was the one with this ticket."""
    return bool(ticket) and Orders.objects.filter(seat=seat, step=step, ticket=ticket).exists()


def _shelve(orders: Orders, data: bytes) -> None:
    orders.shelved.filter(pile=ShelvedDraft.Pile.REDO).delete()
    orders.shelved.create(pile=ShelvedDraft.Pile.UNDO, data=data)
    # Each shelved draft took a revision, so until then the pile cannot be too deep.
    if orders.revision >= UNDO_DEPTH:
        newest = orders.shelved.order_by("-pk").values("pk")[:UNDO_DEPTH]
        orders.shelved.exclude(pk__in=newest).delete()


@transaction.atomic
def _unshelve(seat: Seat, step: int, revision: int, ticket: str, source: str, target: str) -> None:
    orders = unsent(lock(seat.match_id), seat, step, revision, ticket)
    top = orders.shelved.filter(pile=source).last()
    if top is None:
        raise ConflictError(f"There is nothing to {source}.")
    orders.shelved.create(pile=target, data=codec.pack(selectors.draft_of(seat, orders)))
    _save_draft(orders, bytes(top.data))
    top.delete()


def _save_draft(orders: Orders, data: bytes) -> None:
    orders.data = data
    orders.revision += 1
    orders.save(update_fields=["data", "revision", "ticket"])
    # That a player is at work on a draft is their own business.
    push.announce_moment(push.seat_group(orders.seat_id), orders.step, orders.revision)


def _open(match: Match, seat: Seat, step: int) -> Orders:
    if match.is_over:
        raise ConflictError("This match is over.")
    if step != match.step and ruleset_for(match.game).sequential:
        raise ConflictError("The board had changed, so that move was not made. Look again.")
    if step != match.step:
        raise ConflictError(
            f"That was meant for turn {step}, but the match is at turn {match.step}. "
            "Nothing was changed."
        )
    orders = _SEATS_ORDERS.first(seat=seat.pk, step=step)
    if orders is None:
        raise ConflictError("This turn does not wait for orders from you.")
    if orders.seat.user_id != seat.user_id:
        raise ConflictError(SEAT_LOST)
    if orders.seat.resigned:
        raise ConflictError("You have resigned, and a bot plays your seat.")
    if orders.seat.bot_level:
        raise ConflictError("A bot is keeping your seat. Choose “I'm back” to play it yourself.")
    return orders


def unsent(match: Match, seat: Seat, step: int, revision: int, ticket: str = "") -> Orders:
    """The orders that a change may go to. Saving them records its ticket."""
    orders = _open(match, seat, step)
    if orders.sent_at is not None:
        if orders.lapsed:
            raise ConflictError(
                "The turn was closed, so your orders go in as they were last saved."
            )
        advice = "" if match.closed else " Take them back to change them."
        raise ConflictError(f"Your orders are already sent.{advice}")
    _check_revision(orders, revision)
    orders.ticket = ticket
    return orders


def _check_revision(orders: Orders, revision: int) -> None:
    if revision != orders.revision:
        raise ConflictError(
            "Your orders were changed in another tab or on another device. "
            "This page now shows the latest; check them and try again."
        )
