"""Finds matches, and who sits in them."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from game.accounts.models import User
from game.accounts.written_queries import WrittenQuery
from game.engine.teams import Teams
from game.games.boards import board_for
from game.matches.errors import SealedError
from game.matches.models import BOT_NAMES, LogEntry, Match, Orders, Seat
from game.matches.selectors.attempts import is_sealed

FINISHED_MATCHES_LISTED = 20
_SEATS = WrittenQuery(Seat, "WHERE match_id = %s ORDER BY number")


def seat_of(user: User, match_id: UUID) -> Seat | None:
    seats = Seat.objects.select_related("match").defer("match__settings")
    return next(iter(seats.filter(match=match_id, user=user.pk)), None)


def finished_match(watch_key: UUID, user: User | AnonymousUser) -> Match | None:
    """Raises SealedError."""
    match = Match.objects.filter(watch_key=watch_key, status=Match.Status.FINISHED).first()
    if match and is_sealed(match, user):
        raise SealedError
    return match


def running() -> QuerySet[Match]:
    return Match.objects.filter(status=Match.Status.RUNNING)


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


def involving(user: User) -> QuerySet[Match]:
    """The matches whose pages can show this account's name."""
    seats = Seat.objects.filter(Q(user=user) | Q(fallen=user)).values("match")
    return Match.objects.filter(
        Q(pk__in=seats)
        | Q(pk__in=user.tenures.values("seat__match"))
        | Q(pk__in=user.candidacies.values("seat__match"))
        | Q(pk__in=LogEntry.objects.filter(Q(actor=user) | Q(subject=user)).values("match"))
        | Q(organizer=user)
        | Q(named_by=user)
    )


def may_skip(match: Match, seats: Sequence[Seat], number: int) -> bool:
    alone = [seat.number for seat in seats if seat.is_playing] == [number]
    return alone and not match.is_paused and board_for(match.game).interruption is not None


def seats_of(match: Match) -> list[Seat]:
    return list(match.seats.select_related("user"))


def bare_seats(match: Match) -> list[Seat]:
    """Without their accounts."""
    seats = _SEATS.all(match.pk.hex)
    for seat in seats:
        seat.match = match
    return seats


def teams_of(seats: Sequence[Seat]) -> Teams:
    numbers = sorted({seat.team for seat in seats if seat.team is not None})
    return tuple(tuple(seat.number for seat in seats if seat.team == team) for team in numbers)


def conceded(seats: Sequence[Seat]) -> list[int]:
    """Those who resigned, and the rest of a team that this left with nobody in the game."""

    def has_conceded(seat: Seat) -> bool:
        team = [each for each in seats if each.is_with(seat)]
        return any(s.resigned for s in team) and all(s.resigned or s.out for s in team)

    return [seat.number for seat in seats if seat.resigned or has_conceded(seat)]


def player_names(seats: Sequence[Seat]) -> list[str]:
    """By seat. Bots of one level are numbered when a match has several."""
    bots = Counter(seat.bot_level for seat in seats if not (seat.user or seat.fallen))
    seen: Counter[str] = Counter()
    names = []
    for seat in seats:
        if person := seat.user or seat.fallen:
            names.append(person.shown_name)
            continue
        seen[seat.bot_level] += 1
        number = f" {seen[seat.bot_level]}" if bots[seat.bot_level] > 1 else ""
        names.append(f"{BOT_NAMES[seat.bot_level]}{number}")
    return names


def seats_held_by(user: User) -> list[Seat]:
    """Those that wait for the user first, then other running matches, then the latest finished.

    Each has `awaited`, and its match's seats already loaded."""
    unsent = Orders.objects.filter(seat=OuterRef("pk"), sent_at=None, seat__bot_level="")
    seats = (
        Seat.objects.filter(user=user)
        .annotate(awaited=Exists(unsent))
        .select_related("match__named_by")
        .defer("match__settings")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("user")))
        .order_by("-awaited", "-match__stepped_at")
    )
    over = Match.Status.FINISHED
    return [
        *seats.exclude(match__status=over),
        *seats.filter(match__status=over)[:FINISHED_MATCHES_LISTED],
    ]
