"""Download my data: a worker writes the file piece by piece, and its owner fetches it likewise."""

import logging
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from game.accounts.models import User
from game.matches.models import Match
from game.matches.queueing import enqueue
from game.privacy import json_stream, selectors
from game.privacy.models import Download, Piece

logger = logging.getLogger(__name__)

BUILD = "privacy.build_download"
PIECE_BYTES = 1024 * 1024
KEPT_FOR = timedelta(days=1)
ABANDONED_AFTER = timedelta(minutes=5)


def current(user: User) -> Download | None:
    return Download.objects.filter(user=user, asked_at__gt=timezone.now() - KEPT_FOR).first()


@transaction.atomic
def ask(user: User) -> None:
    """An account has one at a time. Asking again replaces it, unless it is still being written."""
    Download.objects.filter(Q(size__isnull=False) | Q(failed=True), user=user).delete()
    download, is_new = Download.objects.get_or_create(user=user)
    if is_new:
        enqueue(BUILD, download.pk)


def build(download_id: int) -> None:
    row = Download.objects.filter(pk=download_id)
    if not row.filter(worked_at=None).update(worked_at=timezone.now()):
        return
    size = 0
    try:
        data = selectors.export_of(row.select_related("user").get().user)
        for piece in _pieces(json_stream.written(data)):
            packed = zlib.compress(piece, 1)
            with transaction.atomic():
                if not row.update(worked_at=timezone.now()):
                    return
                Piece.objects.create(download_id=download_id, data=packed)
            size += len(piece)
    except Exception:
        logger.exception("Download %s could not be written", download_id)
        row.update(failed=True)
    else:
        row.update(size=size)


def _pieces(stream: Iterable[bytes]) -> Iterator[bytes]:
    held = bytearray()
    for part in stream:
        held += part
        while len(held) >= PIECE_BYTES:
            yield bytes(held[:PIECE_BYTES])
            del held[:PIECE_BYTES]
    yield bytes(held)


async def contents(download: Download) -> AsyncIterator[bytes]:
    pieces, after = download.pieces.order_by("pk"), 0
    while piece := await pieces.filter(pk__gt=after).afirst():
        yield zlib.decompress(piece.data)
        after = piece.pk


def sweep() -> None:
    now = timezone.now()
    Download.objects.filter(asked_at__lte=now - KEPT_FOR).delete()
    unfinished = Download.objects.filter(size=None, failed=False)
    _begin_again(unfinished.filter(worked_at__lt=now - ABANDONED_AFTER))
    for download_id in unfinished.filter(worked_at=None).values_list("pk", flat=True):
        enqueue(BUILD, download_id)


def forget_account(user: User) -> None:
    """The files of those who played with the account hold its name, and are written anew."""
    Download.objects.filter(user=user).delete()
    shared = Match.objects.filter(
        Q(seats__user=user) | Q(seats__tenures__user=user) | Q(organizer=user)
    )
    _begin_again(
        Download.objects.filter(
            Q(user__seats__match__in=shared)
            | Q(user__tenures__seat__match__in=shared)
            | Q(user__organized__in=shared)
        ).distinct()
    )


@transaction.atomic
def _begin_again(downloads: QuerySet[Download]) -> None:
    """Under a new id, so that a worker still at the old one stops."""
    for download in downloads.select_related("user"):
        download.delete()
        ask(download.user)
