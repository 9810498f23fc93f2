"""Find an opponent: pairs people who want the same match, and starts it when both confirm."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from game.accounts.following import tell_pages
from game.accounts.models import User
from game.chat.selectors import at_odds_with
from game.games.boards import board_for
from game.lobby import alerts
from game.lobby.models import Search
from game.lobby.services import tables
from game.matches import pool, queueing
from game.matches.errors import ConflictError
from game.matches.house_rules import HouseRules
from game.matches.services import capacity, starting
from game.progression.models import Rating
from game.progression.services.rating import FIRST_POINTS

PAIR = "lobby.pair"
FIRST_GAP_POINTS, WIDER_BY_POINTS_A_SECOND = 150, 10


def begin(user: User, game: str, clock: str, rated: bool = False) -> None:
    """While the user has a search, that one stands. Raises ConflictError."""
    if rated and user.is_guest:
        raise ConflictError(gettext("A rated match needs an account. Sign up first."))
    capacity.check_room(user)
    rating = Rating.objects.filter(user=user, game=game).first()
    wanted = {"game": game, "clock": clock, "rated": rated, "began_at": timezone.now()}
    with transaction.atomic():
        Search.objects.filter(user=user).exclude(match=None).delete()
        points = rating.points if rating else FIRST_POINTS
        Search.objects.get_or_create(user=user, defaults=wanted | {"points": points})
        tell_pages(user.pk)
        queueing.enqueue(PAIR, user.pk)


@transaction.atomic
def stop(user: User, **signal: object) -> None:
    """Also declines an offer."""
    own = Search.objects.filter(user=user)
    searches = _locked(Search.objects.filter(Q(user=user) | Q(offer__in=own.values("offer"))))
    _call_off(searches, leaving={user.pk})


@transaction.atomic
def confirm(user: User, offer: UUID) -> None:
    own = Search.objects.filter(user=user, offer=offer, offer_ends_at__gt=timezone.now())
    if not own.update(confirmed=True):
        raise ConflictError(gettext("That offer has ended."))
    tell_pages(*Search.objects.filter(offer=offer).values_list("user", flat=True))
    queueing.enqueue(PAIR, user.pk)


def tend() -> None:
    """Safe to repeat, and to run in two workers at once."""
    agreed = Search.objects.filter(confirmed=True, match=None).values("offer")
    hesitant = Search.objects.filter(confirmed=False).exclude(offer=None).values("offer")
    offers = agreed.exclude(offer__in=hesitant).values_list("offer", flat=True)
    for offer in set(filter(None, offers)):
        with suppress(pool.PoolClosedError):
            _start(offer)
    with transaction.atomic():
        now = timezone.now()
        for search in (searches := _locked(Search.objects.all())):
            if _has_lapsed(search, now):
                pair = [it for it in searches if search.offer and it.offer == search.offer]
                _call_off(pair or [search], leaving={search.user_id})
    _pair()


def _has_lapsed(search: Search, now: datetime) -> bool:
    if search.offer_ends_at is None:
        return search.began_at + search.terms.lasts <= now
    return search.offer_ends_at <= now and (search.match_id is not None or not search.confirmed)


def _call_off(searches: Sequence[Search], leaving: set[int]) -> None:
    """The others search on, and keep their place in the line."""
    rows = Search.objects.filter(pk__in=[search.pk for search in searches])
    rows.filter(user__in=leaving).delete()
    rows.filter(match=None).update(offer=None, offer_ends_at=None, confirmed=False)
    tell_pages(*(search.user_id for search in searches))


@transaction.atomic
def _pair() -> None:
    """Whoever has waited longest gets the nearest rating, in a range that widens as they wait."""
    now = timezone.now()
    waiting = sorted(_locked(Search.objects.filter(offer=None)), key=lambda it: it.began_at)
    while waiting:
        first = waiting.pop(0)
        gap = FIRST_GAP_POINTS + WIDER_BY_POINTS_A_SECOND * (now - first.began_at).total_seconds()
        fitting = [
            other
            for other in waiting
            if (other.game, other.clock, other.rated) == (first.game, first.clock, first.rated)
            and abs(other.points - first.points) <= gap
        ]
        shunned = set(at_odds_with(first.user).values_list("pk", flat=True)) if fitting else ()
        if fitting := [other for other in fitting if other.user_id not in shunned]:
            second = min(fitting, key=lambda other: abs(other.points - first.points))
            waiting.remove(second)
            both = Search.objects.filter(pk__in=(first.pk, second.pk))
            both.update(offer=(offer := uuid4()), offer_ends_at=now + first.terms.to_confirm)
            for search in (first, second):
                tell_pages(search.user_id)
                alerts.offer(search.user_id, offer)


def _start(offer: UUID) -> None:
    agreed = Search.objects.filter(offer=offer, confirmed=True, match=None)
    wanted = agreed.first()
    if wanted is None:
        return
    short = dict(board_for(wanted.game).short_match)
    plan = tables.Plan(name="", game=wanted.game, size=2, settings=short, rated=wanted.rated)
    opening = starting.prepare_opening(
        wanted.game, tables.columns_of(plan, wanted.user)["settings"], 2
    )
    rules = HouseRules(listed=True, rated=wanted.rated, spectators=True, clock=wanted.terms.clock)
    with transaction.atomic():
        players = [search.user for search in _locked(agreed)]
        if len(players) == 2:
            secrets.SystemRandom().shuffle(players)
            match = starting.start_match(offer, "", opening, players, rules=rules, owed=True)
            agreed.update(match=match, offer_ends_at=timezone.now() + wanted.terms.to_confirm)
            tell_pages(*(player.pk for player in players))


def _locked(searches: QuerySet[Search]) -> list[Search]:
    return list(searches.select_for_update().order_by("pk"))
