"""Reads of competitions."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast
from uuid import UUID

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, When

from game.accounts.models import User
from game.clubs.formats import standings
from game.clubs.formats.games import Entrant, Format, Game, Result
from game.clubs.models import Competition, Correction, Entry, Fixture, Membership
from game.clubs.selectors import clubs
from game.matches.models import Match


@dataclass(frozen=True)
class Sheet:
    """A competition's entries and fixtures, read once."""

    competition: Competition
    entries: dict[int, Entry]
    fixtures: list[Fixture]

    @property
    def format(self) -> Format:
        return cast(Format, self.competition.format)

    @property
    def entrants(self) -> list[Entrant]:
        return [Entrant(it.pk, it.seed, not it.withdrawn) for it in self.entries.values()]

    @property
    def games(self) -> list[Game]:
        return [game_of(fixture) for fixture in self.fixtures]

    @cached_property
    def standings(self) -> list[standings.Row]:
        return standings.standings(self.format, self.entrants, self.games)


def game_of(fixture: Fixture) -> Game:
    return Game(fixture.round, fixture.first_id, fixture.second_id, cast(Result, fixture.result))


def sheet_of(competition: Competition) -> Sheet:
    # Fixtures come first, so that each finds its entries though somebody enters meanwhile.
    over = When(match__status=Match.Status.FINISHED, then=F("match__watch_key"))
    fixtures = list(competition.fixtures.annotate(replay_key=Case(over)))
    entries = competition.entries.select_related("user").order_by("seed", "pk")
    return Sheet(competition, {entry.pk: entry for entry in entries}, list(fixtures))


def visible_to(user: User | None) -> QuerySet[Competition]:
    return Competition.objects.filter(Q(club=None) | Q(club__in=clubs.visible_to(user)))


def find(competition_id: UUID, user: User | None) -> Competition | None:
    is_admin = user is not None and user.has_perm("clubs.change_competition")
    found = Competition.objects.all() if is_admin else visible_to(user)
    return found.select_related("club").filter(pk=competition_id).first()


def open_to(user: User | None) -> QuerySet[Competition]:
    """The whole site's, and those of the user's clubs."""
    return Competition.objects.filter(Q(club=None) | Q(club__in=clubs.clubs_of(user)))


def for_a_list(competitions: QuerySet[Competition], user: User | None) -> QuerySet[Competition]:
    """Each has the number `entered`, and `is_mine`. Those to come are first, then the latest."""
    own = Entry.objects.filter(competition=OuterRef("pk"), user=user.pk if user else 0)
    return (
        competitions.exclude(status=Competition.Status.CANCELLED)
        .annotate(entered=Count("entries", filter=Q(entries__withdrawn=False)))
        .annotate(is_mine=Exists(own.filter(withdrawn=False)))
        .select_related("club")
        .defer("settings")
        .order_by(
            F("finished_at").desc(nulls_first=True),
            F("starts_at").asc(nulls_last=True),
            "-created_at",
        )
    )


def organizes(user: User | None, competition: Competition) -> bool:
    if user is None:
        return False
    if user.has_perm("clubs.change_competition"):
        return True
    if competition.club_id:
        return clubs.role_of(user, competition.club_id) in Membership.ORGANIZING
    return competition.creator_id == user.pk


def corrections_of(competition: Competition) -> QuerySet[Correction]:
    made = Correction.objects.filter(fixture__competition=competition)
    return made.select_related("by", "fixture").order_by("-pk")


def trophies_of(player: User, visitor: User | None) -> QuerySet[Competition]:
    won = player.entries.filter(place=1, withdrawn=False).values("competition")
    return visible_to(visitor).filter(pk__in=won).defer("settings").order_by("-finished_at")


def export_of(user: User) -> dict[str, object]:
    entries = user.entries.order_by("pk")
    made = Competition.objects.filter(creator=user).order_by("created_at")
    corrections = Correction.objects.filter(by=user).order_by("pk")
    return {
        "entries": list(entries.values("competition", "competition__name", "withdrawn", "place")),
        "created": list(made.values("id", "name", "game", "format", "created_at")),
        "corrections": list(
            corrections.values("fixture__competition", "was", "now", "reason", "made_at")
        ),
    }
