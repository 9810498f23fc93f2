"""Takes a competition as far as it can go. Safe to repeat, and to run in two workers at once."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from game.clubs import push
from game.clubs.formats import schedule
from game.clubs.models import Competition, Entry, Fixture
from game.clubs.selectors.competitions import sheet_of
from game.clubs.services import fixtures
from game.games import ruleset_for
from game.matches import queueing
from game.matches.errors import ConflictError
from game.matches.models import Match
from game.progression.models import Rating
from game.progression.services.rating import FIRST_POINTS

Status = Competition.Status

ADVANCE = "clubs.advance"
BOTS_FILL_UP_TO = 16


def check_playable(game: str, settings: object) -> None:
    ruleset = ruleset_for(game)
    terms = ruleset.terms(ruleset.parse_settings(settings, 2))
    if terms.endless or not terms.contest:
        raise ConflictError(gettext("A competition needs settings that either side can win."))


def queue(competition_id: UUID) -> None:
    queueing.enqueue(ADVANCE, competition_id)


def queue_due() -> None:
    due = Q(status=Status.RUNNING) | Q(status=Status.OPEN, starts_at__lte=timezone.now())
    # One that is full starts by a task, which may have been lost.
    due |= Q(status=Status.OPEN, starts_at=None)
    for competition_id in Competition.objects.filter(due).values_list("pk", flat=True):
        queue(competition_id)


def hear_of_result(match: Match, **signal: object) -> None:
    for competition_id in Fixture.objects.filter(match=match).values_list("competition", flat=True):
        queue(competition_id)


def lock(competition_id: UUID) -> Competition:
    """For a change, of which its pages are told when the transaction commits."""
    competition = _locked(competition_id)
    if competition is None:
        raise ConflictError(gettext("That competition has been deleted."))
    push.announce_competition(competition)
    return competition


def _locked(competition_id: UUID) -> Competition | None:
    return Competition.objects.select_for_update(no_key=True).filter(pk=competition_id).first()


@transaction.atomic
def advance(competition_id: UUID) -> None:
    competition = _locked(competition_id)
    if competition is None or competition.status not in Competition.UNFINISHED:
        return
    changed = _drop_closed_accounts(competition)
    if competition.status == Status.OPEN and _is_due(competition):
        _begin(competition)
        changed = True
    while competition.status == Status.RUNNING:
        changed |= fixtures.settle(competition)
        if competition.fixtures.filter(result="").exists():
            fixtures.queue_unstarted(competition)
            break
        _next_round(competition)
        changed = True
    if changed:
        push.announce_competition(competition)


def has_a_field(competition: Competition) -> bool:
    return competition.entries.count() >= (1 if competition.fill_with else 2)


def end(competition: Competition, status: str) -> None:
    competition.status, competition.finished_at = status, timezone.now()
    competition.round_ends_at = None
    competition.save()
    if status == Status.FINISHED:
        store_places(competition)


def store_places(competition: Competition) -> None:
    placed = [Entry(pk=row.entrant, place=row.place) for row in sheet_of(competition).standings]
    Entry.objects.bulk_update(placed, ["place"])


def _drop_closed_accounts(competition: Competition) -> bool:
    gone = competition.entries.filter(bot_level="", withdrawn=False).exclude(user__is_active=True)
    return bool(
        gone.delete()[0] if competition.status == Status.OPEN else gone.update(withdrawn=True)
    )


def _is_due(competition: Competition) -> bool:
    if competition.starts_at:
        return competition.starts_at <= timezone.now()
    return competition.entries.count() >= competition.places


def _begin(competition: Competition) -> None:
    if not has_a_field(competition):
        end(competition, Status.CANCELLED)
        return
    entries = list(competition.entries.order_by("pk"))
    rated = Rating.objects.filter(game=competition.game, user__entries__competition=competition)
    points: dict[int | None, int] = dict(rated.values_list("user", "points"))
    entries.sort(key=lambda entry: -points.get(entry.user_id, FIRST_POINTS))
    for seed, entry in enumerate(entries):
        entry.seed = seed
    Entry.objects.bulk_update(entries, ["seed"])
    places = min(competition.places, BOTS_FILL_UP_TO) if competition.fill_with else 0
    Entry.objects.bulk_create(
        Entry(competition=competition, bot_level=competition.fill_with, seed=seed)
        for seed in range(len(entries), places)
    )
    sheet = sheet_of(competition)
    competition.rounds = schedule.rounds_for(sheet.format, sheet.entrants, competition.rounds)
    competition.status = Status.RUNNING


def _next_round(competition: Competition) -> None:
    if competition.round >= competition.rounds:
        end(competition, Status.FINISHED)
        return
    sheet, length = sheet_of(competition), competition.round_length
    pairs = schedule.pairs_for(sheet.format, sheet.entrants, sheet.games, competition.round + 1)
    if not pairs and sheet.format == "swiss":
        competition.rounds = competition.round
        return
    competition.round += 1
    competition.round_ends_at = timezone.now() + length if length else None
    competition.save()
    Fixture.objects.bulk_create(
        Fixture(
            competition=competition,
            round=competition.round,
            board=board,
            first_id=first,
            second_id=second,
        )
        for board, (first, second) in enumerate(pairs)
    )
