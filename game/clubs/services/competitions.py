"""Making a competition, and who is in it. Its lock comes after a club's, and before matches'."""

from uuid import UUID

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.clubs import push
from game.clubs.formats import round_robin
from game.clubs.models import Club, Competition, Entry, Membership
from game.clubs.selectors import clubs
from game.clubs.selectors import competitions as selectors
from game.clubs.services import rounds
from game.engine import codec
from game.games import ruleset_for
from game.lobby.services import tables
from game.lobby.services.tickets import id_from
from game.matches.errors import ConflictError

Status = Competition.Status

MOST_FOR_A_CLUB, MOST_FOR_THE_SITE = 20, 3
"""Unfinished ones: of a club, and of those that one account has opened to the whole site."""
MOST_ENTERED = 20


@transaction.atomic
def create(
    user: User, ticket: UUID, club: Club | None, plan: tables.Plan, plays: bool, **details: object
) -> Competition:
    """The same ticket gives the same one. Raises SetupError and ConflictError."""
    if user.is_guest:
        raise ConflictError(gettext("Sign up to run a competition."))
    if club and clubs.role_of(user, club.pk) not in Membership.ORGANIZING:
        raise ConflictError(gettext("Only the club's organizers can do that."))
    columns = tables.columns_of(plan, user)
    rounds.check_playable(plan.game, columns["settings"])
    details |= {key: columns[key] for key in ("game", "settings", "clock", "rated")}
    lock_accounts([user.pk])
    competition, is_new = Competition.objects.get_or_create(
        pk=id_from(ticket, user, "competition"),
        defaults=details | {"name": plan.name, "club": club, "creator": user},
    )
    others = club.competitions if club else Competition.objects.filter(club=None, creator=user)
    most = MOST_FOR_A_CLUB if club else MOST_FOR_THE_SITE
    if is_new and others.filter(status__in=Competition.UNFINISHED).count() > most:
        refusal = gettext("At most %(most)d can be open or under way at once. Finish one first.")
        raise ConflictError(refusal % {"most": most})
    if is_new and plays:
        enter(competition.pk, user)
    push.announce_competition(competition)
    return competition


@transaction.atomic
def enter(competition_id: UUID, user: User) -> None:
    """Entering again changes nothing."""
    competition = rounds.lock(competition_id)
    if entry := competition.entries.filter(user=user).first():
        if entry.withdrawn:
            raise ConflictError(gettext("You have withdrawn from it, and that is final."))
        return
    if competition.club_id and clubs.role_of(user, competition.club_id) not in Membership.INSIDE:
        raise ConflictError(gettext("Join the club first."))
    if competition.rated and user.is_guest:
        raise ConflictError(gettext("A rated competition needs an account. Sign up first."))
    own = user.entries.filter(withdrawn=False, competition__status__in=Competition.UNFINISHED)
    if own.count() >= MOST_ENTERED:
        refusal = gettext("You can be in at most %(most)d competitions at once.")
        raise ConflictError(refusal % {"most": MOST_ENTERED})
    competition.entries.create(user=user, seed=_seed_for_one_more(competition))
    rounds.queue(competition.pk)


def _seed_for_one_more(competition: Competition) -> int:
    entries, is_late = competition.entries, competition.status != Status.OPEN
    has_rounds_left = (
        competition.status == Status.RUNNING and competition.round < competition.rounds
    )
    if is_late and (competition.format == "knockout" or not has_rounds_left):
        raise ConflictError(gettext("It is too late to enter this competition."))
    if is_late and competition.format != "swiss":
        return _vacant_slot(competition)
    if entries.filter(withdrawn=False, bot_level="").count() >= competition.places:
        raise ConflictError(gettext("Every place is taken."))
    last: int = entries.aggregate(last=Max("seed", default=-1))["last"]
    return last + 1


def _vacant_slot(competition: Competition) -> int:
    """The rest of the schedule of one who has withdrawn, of nobody, or else of a bot."""
    sheet = selectors.sheet_of(competition)
    holders = {it.seed: it for it in sheet.entries.values() if not it.withdrawn}
    for slot in range(round_robin.slots_for(sheet.entrants)):
        if slot not in holders and len(holders) < competition.places:
            return slot
    bot = next((entry for entry in holders.values() if entry.bot_level), None)
    if bot is None:
        raise ConflictError(gettext("It has begun, and its schedule has no free place."))
    bot.withdrawn = True
    bot.save(update_fields=["withdrawn"])
    return bot.seed


@transaction.atomic
def withdraw_from(competitions: QuerySet[Competition], user: User) -> None:
    entered = competitions.filter(status__in=Competition.UNFINISHED, entries__user=user)
    for competition_id in entered.order_by("pk").values_list("pk", flat=True):
        _drop(rounds.lock(competition_id), Entry.objects.filter(user=user))


@transaction.atomic
def remove(competition_id: UUID, user: User, entry_id: int) -> None:
    _drop(lock_as_organizer(competition_id, user), Entry.objects.filter(pk=entry_id))


def _drop(competition: Competition, entries: QuerySet[Entry]) -> None:
    """Once it has begun, results stand and the rest are forfeits."""
    entries = entries.filter(competition=competition)
    if competition.status == Status.OPEN:
        entries.delete()
    elif competition.status == Status.RUNNING:
        entries.update(withdrawn=True)
        rounds.queue(competition.pk)


@transaction.atomic
def choose_map(competition_id: UUID, user: User, chosen: object) -> bool:
    """For every fixture, or None for a new one each time. Gives whether that is a change.

    Raises SetupError too."""
    competition = lock_as_organizer(competition_id, user)
    if competition.status != Status.OPEN:
        raise ConflictError(gettext("The map cannot change once the competition has begun."))
    if competition.rated:
        raise ConflictError(gettext("A rated match is played on a map that nobody has seen."))
    before, ruleset = competition.settings, ruleset_for(competition.game)
    competition.settings = codec.plain(ruleset.parse_settings({**before, "map": chosen}, 2))
    competition.save(update_fields=["settings"])
    push.announce_competition(competition)
    return bool(competition.settings != before)


@transaction.atomic
def start_now(competition_id: UUID, user: User) -> None:
    competition = lock_as_organizer(competition_id, user)
    if competition.status == Status.OPEN:
        if not rounds.has_a_field(competition):
            raise ConflictError(gettext("It needs two entrants, or one and bots to fill places."))
        competition.starts_at = timezone.now()
        competition.save(update_fields=["starts_at"])
        rounds.advance(competition_id)


@transaction.atomic
def cancel(competition_id: UUID, user: User) -> None:
    """Matches that have begun play on, and count for nothing in it."""
    competition = lock_as_organizer(competition_id, user)
    if competition.status in Competition.UNFINISHED:
        rounds.end(competition, Status.CANCELLED)


def lock_as_organizer(competition_id: UUID, user: User) -> Competition:
    competition = rounds.lock(competition_id)
    if not selectors.organizes(user, competition):
        raise ConflictError(gettext("Only the competition's organizers can do that."))
    return competition
