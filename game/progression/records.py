"""What a profile and the campaign show of a player's deeds. Others learn of no private match."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Exists, Max, OuterRef, Q
from django.utils.translation import gettext

from game import games
from game.accounts.models import User
from game.engine.ruleset import BOT_LEVELS
from game.matches.models import LEVEL_CHOICES, Match, Seat
from game.progression import achievements, tariff
from game.progression.models import Award, Reward

CHART_WIDTH, CHART_HEIGHT = 240, 48
RATINGS_CHARTED = 60


@dataclass(frozen=True)
class Rung:
    level: str
    title: str
    qubits: int
    beaten: bool


@dataclass(frozen=True)
class Ladder:
    game: str
    title: str
    rungs: Sequence[Rung]


@dataclass(frozen=True)
class Deed:
    title: str
    task: str
    earned: bool


@dataclass(frozen=True)
class GameRecord:
    title: str
    played: int
    won: int
    best_score: int | None


@dataclass(frozen=True)
class RatingChart:
    points: str
    """For an SVG polyline."""
    lowest: int
    highest: int


def ladder_key(game: str, level: str) -> str:
    return f"ladder/{game}/{level}"


def ladders_of(user: User | None) -> list[Ladder]:
    held, titles = _keys(user), dict(LEVEL_CHOICES)
    return [
        Ladder(
            game,
            games.ruleset_for(game).title,
            [
                Rung(it, str(titles[it]), tariff.QUBITS_BY_BOT[it], ladder_key(game, it) in held)
                for it in BOT_LEVELS
            ],
        )
        for game in games.GAMES
    ]


def achievements_of(user: User | None) -> list[tuple[str, list[Deed]]]:
    """By group, under its title."""
    held = _keys(user)
    return [
        (
            games.ruleset_for(group).title if group in games.GAMES else gettext("Any game"),
            [Deed(str(it.title), str(it.task), key in held) for key, it in listed.items()],
        )
        for group in achievements.groups()
        if (listed := achievements.of_group(group))
    ]


def medals_of(user: User) -> list[tuple[int, int]]:
    """Each medal, best first, and the number of missions in which it is the player's best."""
    keys = [key for key in _keys(user) if key.startswith("medal/")]
    reached = [sum(key.endswith(f"/{medal}") for key in keys) for medal in (1, 2, 3, 4)]
    counts = [(medal, reached[medal - 1] - reached[medal]) for medal in (3, 2, 1)]
    return [(medal, count) for medal, count in counts if count]


def records_of(user: User, *, listed_only: bool) -> list[GameRecord]:
    seats = user.seats.filter(match__status=Match.Status.FINISHED, match__practice=False)
    shared = Seat.objects.filter(match=OuterRef("match"), rank=1).exclude(pk=OuterRef("pk"))
    own = OuterRef("team")
    shared = shared.filter(Q(team=None) | Q(team__lt=own) | Q(team__gt=own))
    rows = (
        (seats.filter(match__listed=True) if listed_only else seats)
        .values_list("match__game")
        .annotate(Count("pk"), won=Count("pk", Q(~Exists(shared), rank=1)), best=Max("score"))
        .order_by("match__game")
    )
    return [GameRecord(games.ruleset_for(game).title, *figures) for game, *figures in rows]


def rating_chart(user: User, game: str) -> RatingChart | None:
    """The figures alone, which the leaderboard showed in their day: no dates and no opponents."""
    rated = Reward.objects.filter(wallet__user=user, seat__match__game=game).exclude(rating=None)
    latest = rated.order_by("-earned_at").values_list("rating", "rating_change")[:RATINGS_CHARTED]
    rows = [(rating or 0, change or 0) for rating, change in latest][::-1]
    if not rows:
        return None
    ratings = [rows[0][0] - rows[0][1], *(rating for rating, _ in rows)]
    lowest, highest = min(ratings), max(ratings)
    across, down = CHART_WIDTH / len(rows), CHART_HEIGHT / max(highest - lowest, 1)
    points = (f"{n * across:.0f},{(highest - it) * down:.0f}" for n, it in enumerate(ratings))
    return RatingChart(" ".join(points), lowest, highest)


def _keys(user: User | None) -> set[str]:
    if user is None:
        return set()
    return set(Award.objects.filter(wallet__user=user).values_list("key", flat=True))
