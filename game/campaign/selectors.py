"""Medals, the next mission, scoreboards and streaks."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import msgspec
from django.db.models import F, QuerySet, Window
from django.db.models.functions import Rank

from game import games
from game.accounts.models import User
from game.campaign.models import DAILY, Challenge, today
from game.engine.missions.format import Mission
from game.games.missions import campaign_of, daily_of
from game.matches import selectors as matches
from game.matches.models import Attempt, Match, Seat

BEST_FIRST = ("-medal", "-score", "turns")
FEWEST_DAYS_ON_OFFER = 10


@dataclass(frozen=True)
class Listed:
    """One of the campaign's missions."""

    game: str
    name: str
    number: int
    mission: Mission

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"


def missions_of(game: str) -> list[Listed]:
    named = campaign_of(game).items()
    return [Listed(game, name, number, each) for number, (name, each) in enumerate(named, 1)]


def all_missions() -> list[Listed]:
    return [listed for game in games.GAMES for listed in missions_of(game)]


def listed_as(key: str) -> Listed | None:
    return next((listed for listed in all_missions() if listed.key == key), None)


def bests_of(user: User | None) -> dict[str, Attempt]:
    """The best attempt at each of the campaign's missions that has a medal."""
    if user is None:
        return {}
    keys = [listed.key for listed in all_missions()]
    won = matches.attempts_by(user).filter(medal__gt=0, match__mission__in=keys)
    rows = won.annotate(key=F("match__mission")).order_by(*BEST_FIRST)
    return {row.key: row for row in rows.reverse()}


def next_mission(user: User | None, after: str = "") -> Listed | None:
    """The first with no medal, going on from the one last tried, and so in the same game."""
    won, missions = bests_of(user), all_missions()
    keys = [listed.key for listed in missions]
    if user and not after:
        tried = matches.attempts_by(user).filter(match__mission__in=keys)
        latest = tried.order_by("-match__started_at").values_list("match__mission", flat=True)
        after = latest.first() or ""
    start = keys.index(after) if after in keys else 0
    return next((it for it in missions[start:] + missions[:start] if it.key not in won), None)


def running_attempts(user: User) -> QuerySet[Match]:
    return matches.unfinished().filter(seats__user=user).exclude(mission="")


def days_on_offer() -> list[date]:
    """Today first. A new site has some days to practise on too."""
    earliest = Challenge.objects.order_by("day").values_list("day", flat=True).first() or today()
    count = max((today() - earliest).days + 1, FEWEST_DAYS_ON_OFFER)
    return [today() - timedelta(days=back) for back in range(count)]


def challenges_of(days: Sequence[date]) -> list[Challenge]:
    """A day that nobody has begun has one that is not stored, and has no seed of its own yet."""
    stored = Challenge.objects.in_bulk(days)
    offered = [(game, mission) for game in games.GAMES if (mission := daily_of(game))]

    def planned(day: date) -> Challenge:
        game, mission = offered[day.toordinal() % len(offered)]
        return Challenge(day=day, game=game, mission=msgspec.to_builtins(mission))

    return [stored.get(day) or planned(day) for day in days]


def first_attempt(user: User | None, challenge: Challenge) -> Attempt | None:
    """The one that counts, if the user played on the day."""
    if user is None:
        return None
    own = matches.attempts_by(user).filter(match__mission=challenge.key, ranked=True)
    return own.select_related("match").defer("match__settings").first()


def scoreboard(challenge: Challenge) -> QuerySet[Seat]:
    """Each has its `place`, which equals share."""
    order = [F("match__attempt__medal").desc(), F("match__attempt__score").desc()]
    order.append(F("match__attempt__turns").asc())
    seats = _counted(challenge).filter(user__is_guest=False, user__is_active=True)
    return (
        seats.annotate(place=Window(Rank(), order_by=order))
        .select_related("user", "match__attempt")
        .defer("match__settings", "match__attempt__mission", "match__attempt__progress")
        .order_by(*order, "match__finished_at")
    )


def place_of(user: User, challenge: Challenge) -> int | None:
    places = scoreboard(challenge).values_list("user", "place")  # type: ignore[misc]
    return next((place for player, place in places if player == user.pk), None)


def _counted(challenge: Challenge) -> QuerySet[Seat]:
    return Seat.objects.filter(
        match__mission=challenge.key,
        match__attempt__ranked=True,
        match__finished_at__lte=challenge.closes_at,
        match__cut_short="",
    )


def streak_of(user: User | None) -> int:
    """Days in a row with a challenge played to its end. Today's may be still to come."""
    if user is None:
        return 0
    played = matches.attempts_by(user).filter(
        ranked=True,
        match__mission__startswith=f"{DAILY}/",
        match__finished_at__lte=F("match__sealed_until"),
        match__cut_short="",
    )
    days = {day_in(key) for key in played.values_list("match__mission", flat=True)}
    day, streak = today() if today() in days else today() - timedelta(days=1), 0
    while day in days:
        day, streak = day - timedelta(days=1), streak + 1
    return streak


def day_in(key: str) -> date | None:
    kind, _, day = key.partition("/")
    return date.fromisoformat(day) if kind == DAILY else None
