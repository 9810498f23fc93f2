"""Takes a deleted account's name out of the words that players typed into a game."""

import hashlib
from collections.abc import Callable, Collection
from typing import Any

from django.db.models import F, QuerySet

from game import games
from game.accounts import mentions
from game.accounts.models import User
from game.engine import codec
from game.engine.typed_words import retyped
from game.matches import selectors
from game.matches.models import Match, Orders, Redaction, Report
from game.matches.queueing import enqueue
from game.matches.services import differences
from game.privacy import downloads

REDACT = "privacy.redact"


def order(user: User) -> None:
    typed = [game for game in games.GAMES if games.ruleset_for(game).typed_keys]
    matches = selectors.involving(user).filter(game__in=typed).values_list("pk", flat=True)
    name = mentions.spelling(user.bare_name)
    Redaction.objects.bulk_create(
        Redaction(match_id=pk, user=user, digest=_digest(pk, name), length=len(name))
        for pk in matches
    )
    _queue(_due().filter(user=user))


def queue_due(match: Match | None = None, **signal: object) -> None:
    _queue(_due().filter(match=match) if match else _due())


def _queue(redactions: QuerySet[Redaction]) -> None:
    for pk in redactions.values_list("pk", flat=True):
        enqueue(REDACT, pk)


def _due() -> QuerySet[Redaction]:
    """A running match's orders and open pages refer to those words, so it is left until its end."""
    return Redaction.objects.filter(match__status=Match.Status.FINISHED).order_by("pk")


def carry_out(redaction_id: int) -> None:
    """It is safe to repeat, and holds no lock for long."""
    redaction = _due().filter(pk=redaction_id).first()
    if redaction is None:
        return
    match = redaction.match
    keys, typed = games.ruleset_for(match.game).typed_keys, set[str]()

    def note(text: str) -> str:
        typed.add(text)
        return text

    orders = Orders.objects.filter(seat__match=match)
    for blob in orders.exclude(data=None).values_list("data", flat=True).iterator(8):
        retyped(codec.unpack(blob or b"", object), keys, note)
    new = {
        text: f"Erased {_digest(match.pk, text)[:6]}"
        for text in typed
        if _has_name(redaction, text)
    }
    if new:
        differences.make_whole(match)
        # The orders come last, since a second try finds the words by them.
        for rows, field in (
            (match.steps.all(), "state"),
            (match.steps.all(), "record"),
            (match.amendments.all(), "state"),
            (Report.objects.filter(step__match=match), "data"),
            (orders, "data"),
        ):
            _rewrite(rows, field, keys, lambda text: new.get(text, text))
        Match.objects.filter(pk=match.pk).update(amended=F("amended") + 1)
        downloads.forget_account(redaction.user)
    Redaction.objects.filter(pk=redaction.pk).delete()


def _has_name(redaction: Redaction, text: str) -> bool:
    def is_name(spelt: str) -> bool:
        return _digest(redaction.match_id, spelt) == redaction.digest

    return any(mentions.places(text, redaction.length, is_name))


def _digest(match_id: object, text: str) -> str:
    return hashlib.sha256(f"{match_id} {text}".encode()).hexdigest()


def _rewrite(
    rows: QuerySet[Any], field: str, keys: Collection[str], change: Callable[[str], str]
) -> None:
    for pk in list(rows.exclude(**{field: None}).values_list("pk", flat=True)):
        stored = rows.filter(pk=pk).values_list(field, flat=True)
        before = codec.unpack(blob := stored.get(), object)
        # Another worker may be taking another name out of the same row.
        while (after := retyped(before, keys, change)) != before:
            if rows.filter(pk=pk, **{field: blob}).update(**{field: codec.pack(after)}):
                break
            before = codec.unpack(blob := stored.get(), object)
