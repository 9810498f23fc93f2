"""The campaign's parts of other apps' pages."""

from uuid import UUID

from django import template
from django.template import RequestContext
from django.urls import reverse

from game import games
from game.accounts.models import User
from game.campaign import presenters, selectors
from game.campaign.models import today
from game.matches import selectors as matches
from game.matches.models import Attempt
from game.matches.models.match import HOMEMADE

register = template.Library()


@register.inclusion_tag("campaign/_up_next.html", takes_context=True)
def up_next(context: RequestContext) -> dict[str, object]:
    """The next mission and today's challenge."""
    user, [challenge] = _visitor(context), selectors.challenges_of([today()])
    return {
        "next": presenters.next_card(user),
        "day": presenters.day_of(challenge, selectors.first_attempt(user, challenge)),
        "streak": selectors.streak_of(user),
    }


@register.simple_tag
def first_mission(game: str = "") -> str:
    """Where to post for the mission that teaches a game, or the flagship. Empty if it has none."""
    missions = selectors.missions_of(game or games.flagship())
    return presenters.card(missions[0]).url if missions else ""


@register.inclusion_tag("campaign/_restart.html", takes_context=True)
def restart_button(context: RequestContext, match_id: str, key: str) -> dict[str, object]:
    attempts = Attempt.objects.filter(pk=UUID(match_id))
    counts, author = attempts.values_list("ranked", "match__named_by").get()
    is_own = key.startswith(HOMEMADE) and author == context["user"].pk
    return {
        "match_id": match_id,
        "url": presenters.start_url(key),
        "counts": counts,
        "own_work": presenters.work_in(key) if is_own else "",
    }


@register.inclusion_tag("campaign/_result.html", takes_context=True)
def mission_result(context: RequestContext, match_id: str, key: str) -> dict[str, object]:
    """The medal, and the ways on."""
    user, attempt = context["user"], Attempt.objects.select_related("match").get(pk=UUID(match_id))
    rivals = matches.attempts_by(user).filter(match__mission=key, medal__gt=0)
    best = rivals.order_by(*selectors.BEST_FIRST, "match__started_at").first()
    day, match, mission = selectors.day_in(key), attempt.match, matches.mission_of(attempt.pk)
    is_listed = selectors.listed_as(key) is not None
    return {
        "shell": context["shell"],
        "user": user,
        "medal": attempt.medal,
        "result": presenters.result_of(mission, attempt, match.mission_words),
        "work": presenters.work_in(key) if match.is_homemade and match.named_by_id else "",
        "is_author": match.is_homemade and match.named_by_id == user.pk,
        "is_best": best == attempt and rivals.count() > 1,
        "again_url": presenters.start_url(key),
        "day_url": day and reverse("campaign:day", args=[day]),
        "counted": attempt.ranked,
        "next": presenters.next_card(user, key) if is_listed and attempt.medal else None,
    }


def _visitor(context: RequestContext) -> User | None:
    user: User = context["user"]
    return user if user.is_authenticated else None
