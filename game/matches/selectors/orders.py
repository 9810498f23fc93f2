"""The open step's orders, drafts and rehearsals."""

from collections.abc import Sequence
from datetime import timedelta
from threading import Lock
from typing import Any
from uuid import UUID

from cachetools import LRUCache, cached
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.written_queries import WrittenQuery
from game.engine import codec
from game.engine.errors import OrdersError
from game.games import ruleset_for
from game.matches import jobs
from game.matches.errors import ConflictError
from game.matches.models import Match, Orders, Rehearsal, Seat, ShelvedDraft
from game.matches.selectors.knowledge import view_of

REHEARSAL_LIFE = timedelta(seconds=60)
_TOPS_OF_PILES = WrittenQuery(
    ShelvedDraft,
    "WHERE id IN (SELECT MAX(id) FROM matches_shelveddraft WHERE orders_id = %s GROUP BY pile)",
    ["data"],
)


def open_orders(match: Match) -> QuerySet[Orders]:
    return Orders.objects.filter(seat__match=match, step=match.step)


def due_bot_orders() -> QuerySet[Orders]:
    """With every person away, bots finish a turn whose time is up but begin no other.

    They would otherwise play the match out in a burst."""
    lapsed = Orders.objects.filter(
        seat__match=OuterRef("seat__match"), step=OuterRef("step"), lapsed=True
    )
    wanted = Q(seat__match__abandon_at=None) | Exists(lapsed)
    return due_orders().filter(wanted).exclude(seat__bot_level="")


def skipped_orders() -> QuerySet[Orders]:
    return due_orders().filter(seat__turns_to_skip__gt=0)


def due_orders() -> QuerySet[Orders]:
    """Those not yet sent, in matches that are neither over nor paused."""
    return Orders.objects.filter(
        sent_at=None, seat__match__status=Match.Status.RUNNING, seat__match__paused_at=None
    )


def who_has_sent(match: Match) -> dict[int, bool]:
    """By the number of each seat that the open step waits for."""
    rows = open_orders(match).values_list("seat__number", "sent_at")
    return {number: sent_at is not None for number, sent_at in rows}


def orders_of(seat: Seat) -> Orders | None:
    """None while a bot plays the seat, whose orders are not its holder's draft."""
    own = Orders.objects.filter(seat=seat, seat__user=seat.user_id, seat__bot_level="")
    return own.filter(step=seat.match.step).first()


def draft_of(seat: Seat, orders: Orders) -> Any:
    draft = None if orders.data is None else bytes(orders.data)
    return jobs.draft_or_default(ruleset_for(seat.match.game), view_of(seat), draft)


def partners_drafts(seat: Seat, seats: Sequence[Seat]) -> list[tuple[Seat, Any]]:
    """Of those that the open step waits for, whether or not they have sent."""
    partners = {each.pk: each for each in seats if each.is_with(seat) and each != seat}
    rows = open_orders(seat.match).filter(seat__in=partners).order_by("seat")
    return [(partners[row.seat_id], draft_of(partners[row.seat_id], row)) for row in rows]


# Every status asks, and the answer changes only with the draft, the state or the release.
@cached(
    LRUCache(4096),
    key=lambda seat, orders: (seat.match_id, seat.match.amended, orders.pk, hash(orders.data)),
    lock=Lock(),
)
def draft_is_refused(seat: Seat, orders: Orders) -> bool:
    """Whether `draft_of` stands in for a stored draft that the rules no longer take."""
    if orders.data is None:
        return False
    try:
        ruleset_for(seat.match.game).parse_orders(view_of(seat), codec.unpack(orders.data, object))
    except OrdersError:
        return True
    return False


def shelved_piles(orders: Orders) -> set[str]:
    return {top.pile for top in _TOPS_OF_PILES.all(orders.pk)}


def live_rehearsals() -> QuerySet[Rehearsal]:
    recent = Rehearsal.objects.filter(asked_at__gt=timezone.now() - REHEARSAL_LIFE)
    return recent.filter(step=F("seat__match__step"))


def forecast_of(seat: Seat, rehearsal_id: UUID) -> list[Any] | None:
    """The rehearsal's reports, or None while they are awaited. Raises ConflictError."""
    rehearsal = live_rehearsals().filter(pk=rehearsal_id, seat=seat).first()
    if rehearsal is None:
        raise ConflictError(
            gettext(
                "That rehearsal took too long, or a newer one or a new turn took its place. "
                "Your orders are unchanged; rehearse again."
            )
        )
    if rehearsal.failed:
        raise ConflictError(
            gettext("The rehearsal could not be played. Your orders are unchanged.")
        )
    if rehearsal.reports is None:
        return None
    report_type = ruleset_for(seat.match.game).report_type
    return codec.unpack(rehearsal.reports, list[report_type])  # type: ignore[valid-type]
