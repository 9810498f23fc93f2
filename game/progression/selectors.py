"""Reads of qubits, levels, rewards and ratings."""

from typing import cast
from uuid import UUID

from django.db.models import Max, Prefetch, QuerySet, Window
from django.db.models.functions import Rank

from game.accounts.models import User
from game.matches.models import Match, Seat
from game.progression.models import Award, BestRun, Emblem, Entry, Rating, Reward, Unsettled, Wallet
from game.progression.phrases import in_words, reason_for
from game.quantum import QuantumLevels


def levels_of(user: User) -> QuantumLevels:
    bought = Entry.objects.filter(wallet__user=user, kind=Entry.Kind.PURCHASE)
    return cast(QuantumLevels, dict(bought.values_list("bonus").annotate(Max("level"))))


def emblems_of(user: User) -> list[str]:
    return list(
        Emblem.objects.filter(wallet__user=user).order_by("pk").values_list("key", flat=True)
    )


def balance_of(user: User) -> int:
    return Wallet.objects.filter(user=user).values_list("balance", flat=True).first() or 0


def ledger_of(user: User) -> QuerySet[Entry]:
    return Entry.objects.filter(wallet__user=user).order_by("-pk")


def stamp_of(user: User) -> str:
    """Changes with the account's name and ledger, and so tells a page that it is out of date."""
    return f"{ledger_of(user).values_list('pk', flat=True).first()} {user.shown_name}"


def reward_of(user: User, match_id: UUID) -> Reward | None:
    own = Reward.objects.filter(seat__match=match_id, seat__user=user, wallet__user=user)
    return own.select_related("wallet").first()


def awards_in(user: User, match_id: UUID) -> QuerySet[Award]:
    return Award.objects.filter(wallet__user=user, seat__match=match_id).order_by("pk")


def is_unsettled(match_id: UUID) -> bool:
    return Unsettled.objects.filter(pk=match_id).exists()


def best_runs_of(user: User) -> QuerySet[BestRun]:
    return BestRun.objects.filter(wallet__user=user, waves__gt=0).order_by("game")


def leaderboard(game: str) -> QuerySet[Rating]:
    """Each has its `place`, which equals share."""
    placed = _shown_ratings(game).annotate(place=Window(Rank(), order_by="-points"))
    return placed.select_related("user").order_by("-points", "pk")


def place_of(rating: Rating) -> int:
    return 1 + _shown_ratings(rating.game).filter(points__gt=rating.points).count()


def _shown_ratings(game: str) -> QuerySet[Rating]:
    return Rating.objects.filter(game=game, user__is_active=True)


def history_of(user: User, *, listed_only: bool) -> QuerySet[Seat]:
    """The seats in finished matches, latest first, with their rewards and neighbours loaded."""
    seats = Seat.objects.filter(user=user, match__status=Match.Status.FINISHED)
    return (
        (seats.filter(match__listed=True) if listed_only else seats)
        .select_related("match__named_by", "reward")
        .defer("match__settings")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("user")))
        .order_by("-match__stepped_at", "pk")
    )


def export_of(user: User) -> dict[str, object]:
    """Plain JSON data."""
    rewards = Reward.objects.filter(wallet__user=user).select_related("seat").order_by("earned_at")
    ratings = user.ratings.order_by("game")
    return {
        "balance": balance_of(user),
        "levels": levels_of(user),
        "emblems": emblems_of(user),
        "ledger": [
            {
                "added_at": entry.added_at.isoformat(),
                "kind": entry.kind,
                "amount": entry.amount,
                "balance": entry.balance,
                "reason": reason_for(entry),
            }
            for entry in ledger_of(user).reverse()
        ],
        "rewards": [
            {
                "match": str(reward.seat.match_id),
                "earned_at": reward.earned_at.isoformat(),
                "qubits": reward.qubits,
                "note": in_words(reward.note),
                "turns_survived": reward.waves,
                "rating": reward.rating,
                "rating_change": reward.rating_change,
                "rating_note": in_words(reward.rating_note),
            }
            for reward in rewards
        ],
        "awards": [
            {
                "key": award.key,
                "for": in_words(award.fact),
                "qubits": award.qubits,
                "earned_at": award.earned_at.isoformat(),
            }
            for award in Award.objects.filter(wallet__user=user).order_by("pk")
        ],
        "best_runs": dict(best_runs_of(user).values_list("game", "waves")),
        "ratings": list(ratings.values("game", "points", "mu", "sigma", "matches", "wins")),
    }
