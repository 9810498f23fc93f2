"""A fixture's match, from its start to its result."""

from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game.clubs import alerts, push
from game.clubs.formats.games import Result
from game.clubs.models import Competition, Entry, Fixture
from game.engine.ruleset import BOT_LEVELS
from game.matches import pool, queueing
from game.matches.house_rules import HouseRules
from game.matches.models import Match, Orders, Seat
from game.matches.services import ending, orders, starting

START = "clubs.start_fixture"


def queue_unstarted(competition: Competition) -> None:
    for pk in _unstarted().filter(competition=competition).values_list("pk", flat=True):
        queueing.enqueue(START, pk)


def start(fixture_id: int) -> None:
    """Safe to repeat. The map is made outside the lock."""
    due = _unstarted().filter(pk=fixture_id)
    fixture = due.select_related("competition__club").first()
    if fixture is None:
        return
    competition = fixture.competition
    try:
        opening = starting.prepare_opening(competition.game, competition.settings, 2)
    except pool.PoolClosedError:
        return
    rules = HouseRules(
        listed=competition.club is None or competition.club.public,
        rated=competition.rated,
        spectators=True,
        clock=competition.clock,
    )
    with transaction.atomic():
        Competition.objects.select_for_update(no_key=True).filter(pk=competition.pk).first()
        if fixture := due.select_related("first__user", "second__user").first():
            entries = [entry for entry in (fixture.first, fixture.second) if entry]
            players = [entry.user or entry.bot_level for entry in entries]
            if all(players) and not any(map(_is_gone, entries)):
                fixture.match = starting.start_match(
                    fixture.match_key, competition.name, opening, players, rules=rules, owed=True
                )
                fixture.save(update_fields=["match"])
                for entry in entries:
                    if entry.user:
                        alerts.new_round(fixture, entry.user)
                push.announce_competition(competition)


def settle(competition: Competition) -> bool:
    """Records every result that is known by now, if any. The caller holds the lock."""
    ends_at, changed = competition.round_ends_at, False
    time_is_up = ends_at is not None and ends_at <= timezone.now()
    undecided = competition.fixtures.filter(result="").select_related("first", "second")
    seats = _seats_by_match(undecided)
    for fixture in undecided:
        if decided := _decide(fixture, seats.get(fixture.match_key, []), time_is_up):
            fixture.result, fixture.forfeit = decided
            fixture.save(update_fields=["result", "forfeit"])
            changed = True
    return changed


def stop_match(fixture: Fixture) -> None:
    if fixture.match_id and not (match := orders.lock(fixture.match_id)).is_over:
        ending.cut_short(match, Match.Cut.COMPETITION)


def _unstarted() -> QuerySet[Fixture]:
    return Fixture.objects.filter(
        result="", match=None, competition__status=Competition.Status.RUNNING
    )


def _is_gone(entry: Entry) -> bool:
    return entry.withdrawn or (entry.user is not None and not entry.user.is_active)


def _seats_by_match(fixtures: QuerySet[Fixture]) -> dict[UUID, list[Seat]]:
    """Each has `has_played`. A rank is set once its match is over."""
    sent = Orders.objects.filter(seat=OuterRef("pk"), by_bot=False, data__isnull=False)
    seats: dict[UUID, list[Seat]] = {}
    for seat in Seat.objects.filter(match__fixture__in=fixtures).annotate(has_played=Exists(sent)):
        seats.setdefault(seat.match_id, []).append(seat)
    return seats


def _decide(fixture: Fixture, seats: list[Seat], time_is_up: bool) -> tuple[Result, bool] | None:
    """The result, and whether it is by forfeit."""
    first, second = fixture.first, fixture.second
    if second is None:
        return "first", False
    entries = first, second
    is_over = bool(seats) and seats[0].rank is not None
    absent = [entry.withdrawn and not is_over for entry in entries]
    if seats and not is_over:
        # With nobody there, the match would stand still.
        is_deserted = not any(seat.is_present for seat in seats)
        absent = [
            gone or (seat.is_kept and (is_deserted or not vars(seat)["has_played"]))
            for gone, seat in zip(absent, seats, strict=True)
        ]
    if any(absent):
        stop_match(fixture)
        return _between(not absent[0], not absent[1]), True
    if first.bot_level and second.bot_level:
        levels = [BOT_LEVELS.index(entry.bot_level) for entry in entries]
        return _between(levels[0] >= levels[1], levels[1] >= levels[0]), False
    if not seats or not (is_over or time_is_up):
        return None
    stop_match(fixture)
    return _played(entries, list(Seat.objects.filter(match=fixture.match_key)))


def _played(entries: tuple[Entry, Entry], seats: list[Seat]) -> tuple[Result, bool]:
    """A resignation loses. Else a person whose seat ended in a bot's hands forfeits."""
    if not any(seat.resigned for seat in seats):
        away = [
            bool(seat.bot_level) and not it.bot_level
            for it, seat in zip(entries, seats, strict=True)
        ]
        if any(away):
            return _between(not away[0], not away[1]), True
    return _between(seats[0].rank == 1, seats[1].rank == 1), False


def _between(first: bool, second: bool) -> Result:
    if first and second:
        return "draw"
    return "first" if first else "second" if second else "neither"
