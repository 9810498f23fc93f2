"""Reads of matches. Only `stored_state` gives a state, and only as bytes for the rule jobs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from game.accounts.models import User
from game.boards import board_for
from game.engine import codec
from game.engine.errors import OrdersError
from game.engine.ruleset import Standing, Terms
from game.matches import jobs
from game.matches.errors import ConflictError
from game.matches.models import Amendment, Match, Orders, Rehearsal, Report, Seat, Step
from game.rulesets import ruleset_for

FINISHED_MATCHES_LISTED = 20
VIEWS_KEPT = 64
REHEARSAL_LIFE = timedelta(seconds=60)


@dataclass(frozen=True)
class Visit:
    match: Match
    seat: Seat | None
    """None for a spectator, and for an organizer who does not play."""


def visit_of(user: User, match_id: UUID) -> Visit | None:
    if seat := seat_of(user, match_id):
        return Visit(seat.match, seat)
    watchable = Match.objects.filter(Q(spectators=True) | Q(organizer=user)).defer("settings")
    match = watchable.filter(pk=match_id).first()
    return Visit(match, None) if match else None


def seat_of(user: User, match_id: UUID) -> Seat | None:
    seats = Seat.objects.select_related("match").defer("match__settings")
    return seats.filter(match=match_id, user=user).first()


def finished_match(watch_key: UUID) -> Match | None:
    return Match.objects.filter(watch_key=watch_key, status=Match.Status.FINISHED).first()


def unfinished() -> QuerySet[Match]:
    return Match.objects.filter(status__in=(Match.Status.RUNNING, Match.Status.PAUSED))


def offered_seat(invitation: UUID) -> Seat | None:
    seats = Seat.objects.select_related("match").filter(match__in=unfinished())
    return seats.filter(invitation=invitation, out=False).first()


def lost_a_seat(user: User, match_id: UUID) -> bool:
    return user.tenures.filter(seat__match=match_id).exists()


def held_another_seat(user: User, seat: Seat) -> bool:
    others = Seat.objects.filter(match=seat.match_id).exclude(pk=seat.pk)
    return others.filter(Q(user=user) | Q(tenures__user=user)).exists()


def may_skip(match: Match, seats: Sequence[Seat], number: int) -> bool:
    alone = [seat.number for seat in seats if seat.is_playing] == [number]
    return alone and not match.is_paused and board_for(match.game).interruption is not None


def seats_of(match: Match) -> list[Seat]:
    return list(match.seats.select_related("user"))


def player_names(seats: Sequence[Seat]) -> list[str]:
    """By seat. Bots of one level are numbered when a match has several."""
    bots = Counter(seat.bot_level for seat in seats if seat.user is None)
    seen: Counter[str] = Counter()
    names = []
    for seat in seats:
        if seat.user:
            names.append(seat.user.shown_name)
            continue
        seen[seat.bot_level] += 1
        number = f" {seen[seat.bot_level]}" if bots[seat.bot_level] > 1 else ""
        names.append(f"{seat.bot_level.capitalize()} bot{number}")
    return names


def open_orders(match: Match) -> QuerySet[Orders]:
    return Orders.objects.filter(seat__match=match, step=match.step)


def due_bot_orders() -> QuerySet[Orders]:
    """With every person away, bots finish a turn whose time is up but begin no other.

    They would otherwise play the match out in a burst."""
    lapsed = Orders.objects.filter(
        seat__match=OuterRef("seat__match"), step=OuterRef("step"), lapsed=True
    )
    wanted = Q(seat__match__abandon_at=None) | Exists(lapsed)
    return _due_orders().filter(wanted).exclude(seat__bot_level="")


def skipped_orders() -> QuerySet[Orders]:
    return _due_orders().filter(seat__turns_to_skip__gt=0)


def _due_orders() -> QuerySet[Orders]:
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


def stored_state(match_id: UUID, step: int) -> bytes:
    """The state that `step` starts from."""
    amended = Amendment.objects.filter(match=match_id, step=step).last()
    return bytes((amended or Step.objects.get(match=match_id, number=step - 1)).state)


def view_of(seat: Seat) -> Any:
    return view_at(seat, seat.match.step)


def view_at(seat: Seat, step: int) -> Any:
    """What the seat knew when it gave its orders for `step`."""
    return _view(seat.match.game, seat.match_id, _edition(seat.match), step, seat.number)


def public_view(match: Match, after: int) -> Any:
    """What a spectator knows after a step."""
    return _view(match.game, match.pk, _edition(match), after + 1, None)


def public_report(match: Match, step: int) -> Any | None:
    return _report(match, None, step)


def terms_of(match: Match) -> Terms:
    ruleset = ruleset_for(match.game)
    return ruleset.terms(ruleset.parse_settings(match.settings, match.seats.count()))


def standing_of(match: Match) -> Standing:
    """For services: a running match's scores may be secret."""
    return jobs.standing(match.game, stored_state(match.pk, match.step), match.seats.count())


def reinstatable(match: Match) -> list[int]:
    """The seats whose surrender the rules can cancel."""
    return standing_of(match).surrendered if ruleset_for(match.game).reinstate else []


def final_view(match: Match, side: int | None, after: int) -> Any:
    """A seat's view after a step, or with None for `side` the one with no fog."""
    _check_over(match)
    return _view(match.game, match.pk, _edition(match), after + 1, side, unfogged=side is None)


def final_report(match: Match, side: int | None, step: int) -> Any | None:
    """What a seat saw of a step, or with None for `side` all that happened in it."""
    _check_over(match)
    if side is not None:
        return _report(match, side, step)
    if not 1 <= step < match.step:
        return None
    record = match.steps.values_list("record", flat=True).get(number=step)
    return record and codec.unpack(record, ruleset_for(match.game).report_type)


def _check_over(match: Match) -> None:
    if not match.is_over:
        raise PermissionDenied


def _edition(match: Match) -> object:
    """A step's state changes only by an amendment, or when a restored site plays it again."""
    return match.amended, match.stepped_at


# A page asks for the same view once per panel and per edit.
@lru_cache(VIEWS_KEPT)
def _view(
    game: str, match_id: UUID, edition: object, step: int, seat: int | None, unfogged: bool = False
) -> Any:
    ruleset = ruleset_for(game)
    state = codec.unpack(stored_state(match_id, step), ruleset.state_type)
    return ruleset.unfog(state) if unfogged and ruleset.unfog else ruleset.view(state, seat)


def draft_of(seat: Seat, orders: Orders) -> Any:
    draft = None if orders.data is None else bytes(orders.data)
    return jobs.draft_or_default(ruleset_for(seat.match.game), view_of(seat), draft)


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
    return set(orders.shelved.values_list("pile", flat=True))


def live_rehearsals() -> QuerySet[Rehearsal]:
    recent = Rehearsal.objects.filter(asked_at__gt=timezone.now() - REHEARSAL_LIFE)
    return recent.filter(step=F("seat__match__step"))


def forecast_of(seat: Seat, rehearsal_id: UUID) -> list[Any] | None:
    """The rehearsal's reports, or None while they are awaited. Raises ConflictError."""
    rehearsal = live_rehearsals().filter(pk=rehearsal_id, seat=seat).first()
    if rehearsal is None:
        raise ConflictError(
            "That rehearsal took too long, or a newer one or a new turn took its place. "
            "Your orders are unchanged; rehearse again."
        )
    if rehearsal.failed:
        raise ConflictError("The rehearsal could not be played. Your orders are unchanged.")
    if rehearsal.reports is None:
        return None
    report_type = ruleset_for(seat.match.game).report_type
    return codec.unpack(rehearsal.reports, list[report_type])  # type: ignore[valid-type]


def report_of(seat: Seat, step: int) -> Any | None:
    return _report(seat.match, seat.number, step)


def _report(match: Match, viewer: int | None, step: int) -> Any | None:
    if not 1 <= step < match.step:
        return None
    report = Report.objects.filter(step__match=match, step__number=step, viewer=viewer).first()
    return report and codec.unpack(report.data, ruleset_for(match.game).report_type)


def seats_held_by(user: User) -> list[Seat]:
    """Those that wait for the user first, then other running matches, then the latest finished.

    Each has `awaited`, and its match's seats already loaded."""
    unsent = Orders.objects.filter(seat=OuterRef("pk"), sent_at=None, seat__bot_level="")
    seats = (
        Seat.objects.filter(user=user)
        .annotate(awaited=Exists(unsent))
        .select_related("match")
        .defer("match__settings")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("user")))
        .order_by("-awaited", "-match__stepped_at")
    )
    over = Match.Status.FINISHED
    return [
        *seats.exclude(match__status=over),
        *seats.filter(match__status=over)[:FINISHED_MATCHES_LISTED],
    ]
