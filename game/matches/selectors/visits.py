"""All that a match's pages read about it besides the game, in two narrow queries."""

from dataclasses import dataclass
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model

from game.accounts.models import User
from game.accounts.written_queries import WrittenQuery
from game.matches.models import Match, Orders, Seat

_OF_ACCOUNTS = {"username": "u.username", "emblem": "u.emblem", "is_program": "u.is_program"}
_OF_ORDERS = {
    "orders_id": "o.id",
    "draft": "CASE WHEN own.user_id = %s THEN o.data END",
    "revision": "o.revision",
    "has_sent": "o.sent_at IS NOT NULL",
}
_MATCH = WrittenQuery(
    Match,
    "LEFT JOIN accounts_user u ON u.id = own.named_by_id WHERE own.id = %s",
    ["settings"],
    **_OF_ACCOUNTS,
)
# One statement, so that whoever loses a seat meanwhile never gets the next holder's draft.
_SEATS = WrittenQuery(
    Seat,
    """LEFT JOIN accounts_user u ON u.id = own.user_id
    LEFT JOIN matches_orders o ON o.seat_id = own.id AND o.step = %s
    WHERE own.match_id = %s ORDER BY own.number""",
    **_OF_ACCOUNTS,
    **_OF_ORDERS,
)
_ORDERS_FIELDS = ("id", "seat_id", "step", "data", "revision")


@dataclass(frozen=True)
class Visit:
    match: Match
    seats: list[Seat]
    sent: dict[int, bool]
    """By the number of each seat that the open step waits for."""
    seat: Seat | None
    """None for a spectator, and for an organizer who does not play."""
    orders: Orders | None
    """None while a bot plays the seat, whose orders are not its holder's draft."""

    @property
    def unsent(self) -> Orders | None:
        return self.orders if self.seat and self.sent.get(self.seat.number) is False else None


def visit_of(user: User, match_id: UUID) -> Visit | None:
    match = _MATCH.first(match_id.hex)
    if match is None:
        return None
    match.named_by = _named(match.named_by_id, match)
    visit = visit_to(match, user)
    return visit if visit.seat or match.organizer_id == user.pk or _may_watch(match, user) else None


def _may_watch(match: Match, user: User) -> bool:
    return match.spectators and (not match.by_invitation or match.audience.contains(user))


def visit_to(match: Match, user: User | None = None) -> Visit:
    seats = _SEATS.all(user and user.pk, match.step, match.pk.hex)
    sent, own, orders = {}, None, None
    for seat in seats:
        seat.match, seat.user = match, _named(seat.user_id, seat)
        pk, data, revision, has_sent = map(vars(seat).pop, _OF_ORDERS)
        if pk is not None:
            sent[seat.number] = bool(has_sent)
        if user and seat.user_id == user.pk:
            own = seat
            if pk is not None and not seat.bot_level:
                values = [pk, seat.pk, match.step, data, revision]
                orders = Orders.from_db(DEFAULT_DB_ALIAS, _ORDERS_FIELDS, values)
    return Visit(match, seats, sent, own, orders)


def _named(user_id: int | None, row: Model) -> User | None:
    """The account whose name came with the row. Its other fields are read if they are used."""
    if user_id is None:
        return None
    name, emblem, is_program = map(vars(row).pop, _OF_ACCOUNTS)
    values = [user_id, name, emblem, bool(is_program)]
    return User.from_db(DEFAULT_DB_ALIAS, ["id", *_OF_ACCOUNTS], values)
