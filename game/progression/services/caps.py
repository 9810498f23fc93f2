"""How much of a reward an account may take, given what it has had already."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from django.db.models import Count, QuerySet, Sum

from game.engine.facts import Fact
from game.matches.models import Match
from game.progression import tariff
from game.progression.models import BestRun, Reward, Wallet

PAID_OFTEN = Fact(
    "paid_often",
    {
        "matches": tariff.PAID_MEETINGS,
        "days": tariff.REPEAT_WINDOW.days,
        "qubits": tariff.REPEATS_PAY,
    },
)
DAY_IS_FULL = Fact("day_is_full", {"qubits": tariff.MOST_A_DAY})


def met_often(
    rewards: QuerySet[Reward], at: datetime, people: Iterable[int], times: int
) -> set[int]:
    """Those of the people who sat in that many of the rewards' matches."""
    # Later matches count too, since a lost task or a guest's history is settled out of order.
    near = rewards.filter(
        earned_at__gt=at - tariff.REPEAT_WINDOW,
        earned_at__lt=at + tariff.REPEAT_WINDOW,
        seat__match__seats__user__in=list(people),
    )
    counts = near.values_list("seat__match__seats__user").annotate(Count("pk"))
    return {person for person, count in counts if count >= times}


def cap_place(wallet: Wallet, match: Match, reward: Reward) -> None:
    """Lowers `reward.qubits` and notes why. The reward is not yet among the wallet's."""
    paid = wallet.rewards.filter(waves=None, qubits__gt=0)
    others = match.seats.exclude(pk=reward.seat_id).filter(user__isnull=False)
    people = others.values_list("user", flat=True)
    if reward.qubits > tariff.REPEATS_PAY and met_often(
        paid, reward.earned_at, people, tariff.PAID_MEETINGS
    ):
        reward.qubits, reward.note = tariff.REPEATS_PAY, PAID_OFTEN
    midnight = reward.earned_at.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    that_day = paid.filter(earned_at__gte=midnight, earned_at__lt=midnight + timedelta(days=1))
    left = tariff.MOST_A_DAY - that_day.aggregate(sum=Sum("qubits", default=0))["sum"]
    if reward.qubits > left:
        reward.qubits, reward.note = max(left, 0), DAY_IS_FULL


def cap_run(wallet: Wallet, match: Match, reward: Reward) -> None:
    """Lowers `reward.qubits` to the turns past the wallet's best run, and raises that best."""
    best, _ = BestRun.objects.get_or_create(wallet=wallet, game=match.game)
    waves = reward.waves or 0
    reward.qubits = max(waves - best.waves, 0)
    if best.waves:
        reward.note = Fact("past_best", {"best": best.waves})
    if waves > best.waves:
        best.waves = waves
        best.save()


def cap(wallet: Wallet, match: Match, reward: Reward) -> None:
    (cap_place if reward.waves is None else cap_run)(wallet, match, reward)
