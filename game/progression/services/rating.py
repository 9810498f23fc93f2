"""OpenSkill ratings, and the rules that keep them from being farmed."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce, PlackettLuceRating

from game.matches.models import Match
from game.progression import tariff
from game.progression.models import Rating, Reward
from game.progression.services.caps import met_often
from game.progression.services.verdicts import Verdict

MODEL = PlackettLuce()
FIRST_POINTS = 1000
POINTS_PER_SKILL = 40

GUEST = "Guests have no rating."
NO_RIVAL = "A rating needs an opponent with an account: bots and guests do not count."
REPEATED = (
    f"Only {tariff.RATED_MEETINGS} matches against the same person within "
    f"{tariff.REPEAT_WINDOW.days} days are rated."
)


@dataclass(frozen=True)
class Contender:
    reward: Reward
    rating: Rating
    before: PlackettLuceRating
    gave_up: bool
    rank: int


def rate(verdict: Verdict, rewards: Sequence[Reward]) -> None:
    """Moves the ratings, and says so on the rewards, which are not stored yet."""
    match = verdict.match
    if not match.rated or match.bonuses or verdict.terms.endless or not verdict.terms.contest:
        return
    field = []
    for reward in rewards:
        if reward.seat.user and not reward.seat.user.is_guest:
            field.append(_contender(verdict, reward))
        else:
            reward.rating_note = GUEST
    void = verdict.void
    for contender in field:
        others = [other for other in field if other is not contender]
        if not others:
            contender.reward.rating_note = NO_RIVAL
        # Giving up early gains the opponent nothing, but is no way to dodge a loss either.
        elif void and not (contender.gave_up and any(not other.gave_up for other in others)):
            contender.reward.rating_note = void
        elif fresh := _fresh(match, contender, others):
            _move(contender, fresh)
        else:
            contender.reward.rating_note = REPEATED


def _contender(verdict: Verdict, reward: Reward) -> Contender:
    key = {"user": reward.seat.user, "game": verdict.match.game}
    rating = Rating.objects.filter(**key).first() or Rating(
        **key, mu=MODEL.mu, sigma=MODEL.sigma, points=FIRST_POINTS
    )
    gave_up = bool(verdict.forfeit(reward.seat))
    last = len(verdict.standing.outcome.ranks) + 1
    rank = last if gave_up else reward.seat.rank or last
    return Contender(reward, rating, MODEL.rating(rating.mu, rating.sigma), gave_up, rank)


def _fresh(match: Match, contender: Contender, others: Sequence[Contender]) -> list[Contender]:
    reward = contender.reward
    rated = reward.wallet.rewards.filter(rating__isnull=False, seat__match__game=match.game)
    people = [other.rating.user_id for other in others]
    worn = met_often(rated, reward.earned_at, people, tariff.RATED_MEETINGS)
    return [other for other in others if other.rating.user_id not in worn]


def _move(contender: Contender, rivals: Sequence[Contender]) -> None:
    field = [contender, *rivals]
    teams = [[MODEL.rating(each.before.mu, each.before.sigma)] for each in field]
    after = MODEL.rate(teams, ranks=[each.rank for each in field])[0][0]
    rating, reward = contender.rating, contender.reward
    points = FIRST_POINTS + round(POINTS_PER_SKILL * after.ordinal())
    reward.rating, reward.rating_change = points, points - rating.points
    rating.mu, rating.sigma, rating.points = after.mu, after.sigma, points
    rating.matches += 1
    rating.wins += all(contender.rank < rival.rank for rival in rivals)
    rating.save()
