"""Reads of the news."""

from django.db.models import Prefetch

from game.matches.models import Match, Seat
from game.news.models import Bulletin, Item

ITEMS_SHOWN = 200
BULLETINS_SHOWN = 6


def latest_items(match: Match, before_step: int) -> list[Item]:
    items = match.news.filter(hidden=False, step__lt=before_step)
    return list(items.order_by("-step", "order")[:ITEMS_SHOWN])


def latest_bulletins() -> list[Bulletin]:
    return list(
        Bulletin.objects.filter(hidden=False, match__listed=True)
        .select_related("match__named_by")
        .defer("match__settings")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("user")))
        .order_by("-pk")[:BULLETINS_SHOWN]
    )
