"""Pushes. Higher apps register what each kind says, and raise alerts of it."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone, translation

from game.devices import selectors
from game.devices.models import Alert, Device
from game.devices.transport import Outcome, post
from game.matches import queueing

logger = logging.getLogger(__name__)

DELIVER = "devices.deliver"
TRIED_FOR = timedelta(hours=1)
# Longer than any clock's turn.
REMEMBERED_FOR = timedelta(days=60)


class Words(NamedTuple):
    """A lock screen may show them, so they hold nothing of a board and nothing of a message."""

    title: str
    body: str
    url: str


Wording = Callable[..., Words | None]
"""Gets the account and the alert's arguments. Gives None once the player has acted."""

_WORDINGS: dict[str, Wording] = {}


def register(kind: str, wording: Wording) -> None:
    _WORDINGS[kind] = wording


def raise_alert(user_id: int, key: str, kind: str, **arguments: str | int) -> None:
    """Each key alerts an account once."""
    if Device.objects.filter(user=user_id).exists():
        details = {"kind": kind, "arguments": arguments}
        alert, is_new = Alert.objects.get_or_create(user_id=user_id, key=key, defaults=details)
        if is_new:
            queueing.enqueue(DELIVER, alert.pk)


def deliver(alert_id: int) -> None:
    """Safe to repeat. It is tried again only if no device took it."""
    rows = Alert.objects.filter(pk=alert_id)
    alert = rows.select_related("user").first()
    if alert is None or not rows.filter(is_done=False).update(is_done=True):
        return
    with translation.override(alert.user.language):
        words = _WORDINGS[alert.kind](alert.user, **alert.arguments)
    if words is None:
        return
    outcomes = {device: post(device, words._asdict()) for device in selectors.of(alert.user)}
    for device, outcome in outcomes.items():
        if outcome is Outcome.GONE:
            Device.objects.filter(pk=device.pk).delete()
        elif outcome is Outcome.REFUSED:
            logger.warning("The push service of device %s refused a push", device.pk)
    if Outcome.TRY_LATER in outcomes.values() and Outcome.TAKEN not in outcomes.values():
        rows.update(is_done=False)


def sweep() -> None:
    now = timezone.now()
    due = Alert.objects.filter(is_done=False, raised_at__gt=now - TRIED_FOR)
    for alert_id in due.values_list("pk", flat=True):
        queueing.enqueue(DELIVER, alert_id)
    Alert.objects.filter(raised_at__lt=now - REMEMBERED_FOR).delete()
