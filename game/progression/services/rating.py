"""OpenSkill ratings, and the rules that keep them from being farmed."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce, PlackettLuceRating

from game.accounts.services import lock_accounts
from game.engine.facts import Fact
from game.matches.models import Match
from game.progression import tariff
from game.progression.models import Rating, Reward
from game.progression.services.caps import met_often
from game.progression.services.verdicts import Verdict

MODEL = PlackettLuce()
FIRST_POINTS = 1000
POINTS_PER_SKILL = 40

RATED_OFTEN = Fact(
    "rated_often", {"matches": tariff.RATED_MEETINGS, "days": tariff.REPEAT_WINDOW.days}
)


@dataclass(frozen=True)
class Contender:
    reward: Reward
    rating: Rating
    before: PlackettLuceRating
    gave_up: bool
    rank: int

    def is_with(self, other: "Contender") -> bool:
        return self.reward.seat.is_with(other.reward.seat)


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
            reward.rating_note = Fact("guest")
    void = verdict.void
    for contender in field:
        others = [other for other in field if not other.is_with(contender)]
        if not others:
            contender.reward.rating_note = Fact("no_rival")
        # Giving up early gains the opponent nothing, but is no way to dodge a loss either.
        elif void and not (contender.gave_up and any(not other.gave_up for other in others)):
            contender.reward.rating_note = void
        elif fresh := _fresh(match, contender, others):
            _move(contender, fresh, field)
        else:
            contender.reward.rating_note = RATED_OFTEN


def concede(match: Match) -> None:
    """The organizer comes last, and nobody else's rating moves."""
    seats = list(match.seats.filter(user__is_guest=False))
    held = [seat for seat in seats if seat.user_id == match.organizer_id]
    rivals = [_rating_of(seat.user_id, match) for seat in seats if not any(map(seat.is_with, held))]
    if rivals and match.organizer_id is not None:
        lock_accounts([match.organizer_id])
        own = _rating_of(match.organizer_id, match)
        skills = [[MODEL.rating(each.mu, each.sigma)] for each in (own, *rivals)]
        _record(own, skills, [2, *[1] * len(rivals)])


def _rating_of(user_id: int | None, match: Match) -> Rating:
    key = {"user_id": user_id, "game": match.game}
    return Rating.objects.filter(**key).first() or Rating(
        **key, mu=MODEL.mu, sigma=MODEL.sigma, points=FIRST_POINTS
    )


def _contender(verdict: Verdict, reward: Reward) -> Contender:
    rating = _rating_of(reward.seat.user_id, verdict.match)
    gave_up = bool(verdict.forfeit(reward.seat))
    last = len(verdict.standing.outcome.ranks) + 1
    # A surrender is already in the rank that the results show.
    deserted = reward.seat.team is not None and gave_up
    absent = reward.seat.resigned or reward.seat.bot_level or deserted
    rank = last if absent else reward.seat.rank or last
    return Contender(reward, rating, MODEL.rating(rating.mu, rating.sigma), gave_up, rank)


def _fresh(match: Match, contender: Contender, others: Sequence[Contender]) -> list[Contender]:
    reward = contender.reward
    rated = reward.wallet.rewards.filter(rating__isnull=False, seat__match__game=match.game)
    people = [other.rating.user_id for other in others]
    worn = met_often(rated, reward.earned_at, people, tariff.RATED_MEETINGS)
    return [other for other in others if other.rating.user_id not in worn]


def _move(contender: Contender, rivals: Sequence[Contender], field: Sequence[Contender]) -> None:
    """A rival brings its whole team, which has the best of its players' ranks."""
    rating, reward = contender.rating, contender.reward
    partners = [each for each in field if each.is_with(contender) and each is not contender]
    teams: list[list[Contender]] = []
    for rival in rivals:
        if not any(rival.is_with(team[0]) for team in teams):
            teams.append([each for each in field if each.is_with(rival)])
    ranks = [contender.rank, *(min(each.rank for each in team) for team in teams)]
    skills = [[each.before for each in team] for team in ([contender, *partners], *teams)]
    before = rating.points
    _record(rating, skills, ranks)
    reward.rating, reward.rating_change = rating.points, rating.points - before


def _record(
    rating: Rating, skills: Sequence[Sequence[PlackettLuceRating]], ranks: Sequence[int]
) -> None:
    """By team. The first skill and rank are those of the rating's owner."""
    teams = [[MODEL.rating(skill.mu, skill.sigma) for skill in team] for team in skills]
    after = MODEL.rate(teams, ranks=list(ranks))[0][0]
    rating.mu, rating.sigma = after.mu, after.sigma
    rating.points = FIRST_POINTS + round(POINTS_PER_SKILL * after.ordinal())
    rating.matches += 1
    rating.wins += ranks[0] < min(ranks[1:])
    rating.save()
