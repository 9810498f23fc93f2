"""Writes the news. Publishing is safe to repeat, and to run in two workers at once."""

import logging
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet

from game.games.boards import board_for
from game.matches import push, queueing
from game.matches import selectors as matches
from game.matches.models import Match
from game.news.models import Bulletin, Cursor, Item
from game.progression.models import Reward

logger = logging.getLogger(__name__)

PUBLISH = "news.publish"
STEPS_A_TASK = 50


def follow(match: Match, **signal: object) -> None:
    if match.step > 1 and board_for(match.game).headlines:
        Cursor.objects.bulk_create([Cursor(match=match)], ignore_conflicts=True)
        queueing.enqueue(PUBLISH, match.pk)


def queue_unread() -> None:
    behind = Q(step__lt=F("match__step") - 1) | Q(match__status=Match.Status.FINISHED)
    for match_id in Cursor.objects.filter(behind).values_list("pk", flat=True):
        queueing.enqueue(PUBLISH, match_id)


def publish(match_id: UUID) -> None:
    cursors = Cursor.objects.select_related("match").defer("match__settings")
    cursor = cursors.filter(pk=match_id).first()
    if cursor is None:
        return
    match = cursor.match
    last = min(match.step - 1, cursor.step + STEPS_A_TASK)
    if last == cursor.step and not match.is_over:
        return
    items = [item for step in range(cursor.step + 1, last + 1) for item in _items_of(match, step)]
    with transaction.atomic():
        # Of two workers that read from the same step, only one moves the cursor.
        won = Cursor.objects.filter(pk=match_id, step=cursor.step).update(step=last)
        if won and items:
            Item.objects.bulk_create(items, ignore_conflicts=True)
            push.announce(push.match_group(match_id), topic="news")
        if not won or last < match.step - 1:
            queueing.enqueue(PUBLISH, match_id)
        elif match.is_over:
            cursor.delete()


def _items_of(match: Match, step: int) -> list[Item]:
    board, report = board_for(match.game), matches.common_report(match, step)
    if board.headlines is None or report is None:
        return []
    before, after = matches.common_view(match, step - 1), matches.common_view(match, step)
    try:
        period, headlines = board.period(before), board.headlines(before, after, report)
        # A stored fact that has no words would break the whole feed.
        for fact in (period, *(headline.fact for headline in headlines)):
            board.say(fact)
    except Exception:
        # It would fail the same way on every retry, and hold back all later news.
        logger.exception("Step %d of match %s has no news: its headlines failed", step, match.pk)
        return []
    return [
        Item(
            match=match,
            step=step,
            order=order,
            period=period,
            topic=headline.topic,
            fact=headline.fact,
            seat=headline.seat,
        )
        for order, headline in enumerate(headlines)
    ]


def post_bulletins(match: Match, rewards: Sequence[Reward], **signal: object) -> None:
    if not match.listed:
        return
    if matches.terms_of(match).endless:
        bulletins = [
            Bulletin(match=match, seat=reward.seat.number, waves=reward.waves)
            for reward in rewards
            if reward.qubits
        ]
    else:
        bulletins = [Bulletin(match=match)]
    if Bulletin.objects.bulk_create(bulletins):
        push.announce(push.LOBBY)


def set_hidden(news: QuerySet[Item] | QuerySet[Bulletin], *, hidden: bool) -> int:
    groups = {push.match_group(match_id) for match_id in news.values_list("match", flat=True)}
    count = news.update(hidden=hidden)
    if news.model is Item:
        push.announce(*groups, topic="news")
    else:
        push.announce(push.LOBBY)
    return count
