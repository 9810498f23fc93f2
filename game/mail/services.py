"""Keeps mail until it is sent. Delivery is safe to repeat, and to run in two workers at once."""

import logging
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from datetime import timedelta

from celery import current_app
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from game.mail import transport
from game.mail.models import Letter
from game.mail.transport import Outcome

logger = logging.getLogger(__name__)

DELIVER = "mail.deliver"
RETRY_MINUTES = (1, 2, 4, 8, 10)
"""The last one repeats."""
CLAIM_LASTS = timedelta(minutes=10)
"""Longer than a try can take. After it, a mail whose worker died is tried again."""
HEAD_START_SECONDS = 1.0
"""Mails go in order, but one that takes longer than this no longer holds up the next."""
MOST_AT_ONCE = 8


def post(
    user_id: int,
    address: str,
    subject: str,
    body: str,
    lasts: timedelta,
    headers: Mapping[str, str] | None = None,
) -> Letter:
    """The mail is stored in the caller's transaction. A sweep makes up for a lost task."""
    letter = Letter.objects.create(
        user_id=user_id,
        address=address,
        subject=" ".join(subject.split()),
        body=body,
        headers=dict(headers or {}),
        expires_at=timezone.now() + lasts,
    )
    transaction.on_commit(lambda: current_app.send_task(DELIVER, args=[]), robust=True)
    return letter


def forget(user_id: int) -> None:
    Letter.objects.filter(user=user_id).delete()


def deliver() -> None:
    """Returns once nothing is due and nothing is on its way."""
    on_its_way: dict[Future[Outcome], Letter] = {}
    with ThreadPoolExecutor(MOST_AT_ONCE, "mail") as threads:
        while True:
            if len(on_its_way) < MOST_AT_ONCE and (letter := _claim_next()):
                on_its_way[threads.submit(transport.send, letter)] = letter
            if not on_its_way:
                return
            for done in wait(on_its_way, HEAD_START_SECONDS, FIRST_COMPLETED).done:
                _record(on_its_way.pop(done), _outcome_of(done))


def _outcome_of(done: Future[Outcome]) -> Outcome:
    """A fault in one try must not lose the outcomes of the others, which would be sent again."""
    if error := done.exception():
        logger.error("Sending a mail failed.", exc_info=error)
        return Outcome("postponed", f"Sending failed with {type(error).__name__}.")
    return done.result()


def _claim_next() -> Letter | None:
    now = timezone.now()
    due = Letter.objects.filter(next_try_at__lte=now)
    wanted = Q(user__is_active=True, expires_at__gt=now)
    while letter := due.order_by("next_try_at", "pk").first():
        row = due.filter(pk=letter.pk)
        if row.exclude(wanted).delete()[0]:
            logger.warning("%s is dropped: it has expired, or its account is closed.", letter)
        elif row.update(sending=True, next_try_at=now + CLAIM_LASTS):
            return letter
    return None


def _record(letter: Letter, outcome: Outcome) -> None:
    if outcome.cause:
        logger.warning("%s is %s. %s", letter, outcome.kind, outcome.cause)
    row = Letter.objects.filter(pk=letter.pk)
    if outcome.kind != "postponed":
        row.delete()
        return
    minutes = RETRY_MINUTES[min(letter.tries, len(RETRY_MINUTES) - 1)]
    row.update(
        sending=False,
        tries=letter.tries + 1,
        last_error=outcome.cause[:200],
        next_try_at=timezone.now() + timedelta(minutes=minutes),
    )
