"""`/healthz`: 200 with "ok", or 503 with a line for each part that is not."""

import shutil
from collections.abc import Callable
from datetime import datetime, timedelta
from http import HTTPStatus
from pathlib import Path

from celery.signals import task_failure
from django.db import Error as DatabaseError
from django.db import OperationalError as StoringError
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from kombu.exceptions import OperationalError

from game.matches import stuck
from game.matches.models import Heartbeat
from kisarra_site.celery import app

STARTED_AT = timezone.now()
LEAST_FREE_BYTES = 16 * 2**20
# The sweep tries a failed turn again well within this time.
FAILURE_COUNTS_FOR = timedelta(seconds=30)

_failed_to_store_at: datetime | None = None


def _note_failure(exception: BaseException, **signal: object) -> None:
    """It hears the workers of this process, which under `kisarra serve` alone are all there are."""
    global _failed_to_store_at
    if isinstance(exception, StoringError):
        _failed_to_store_at = timezone.now()


task_failure.connect(_note_failure)


def _database() -> str:
    Heartbeat.objects.exists()
    return ""


def _broker() -> str:
    try:
        with app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
    except OperationalError:
        return "broker unavailable"
    return ""


def _worker() -> str:
    """A site that has just started has had no time to hear from one."""
    beat = Heartbeat.objects.first()
    silence = timezone.now() - max(beat.at if beat else STARTED_AT, STARTED_AT)
    if silence < stuck.OVERDUE_AFTER:
        return ""
    return f"worker stalled: the clocks were last tended {silence // timedelta(minutes=1)} min ago"


def _storage() -> str:
    """The heartbeat proves nothing here, since it fits where a turn does not."""
    if connection.vendor == "sqlite":
        free = shutil.disk_usage(Path(connection.settings_dict["NAME"]).parent).free
        if free < LEAST_FREE_BYTES:
            return "storage failing: the data folder's disk is full"
    if _failed_to_store_at and timezone.now() - _failed_to_store_at < FAILURE_COUNTS_FOR:
        return "storage failing: a worker could not write to the database"
    return ""


CHECKS: dict[str, Callable[[], str]] = {
    "database": _database,
    "broker": _broker,
    "worker": _worker,
    "storage": _storage,
}


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """`?only=database` suits a load balancer, since orders are taken with no broker or worker."""
    only = request.GET.get("only", "")
    faults = []
    for check in [CHECKS[only]] if only in CHECKS else CHECKS.values():
        if check is _worker and "database unavailable" in faults:
            continue
        try:
            faults.append(check())
        except DatabaseError:
            faults.append("database unavailable")
    report = "".join(f"{fault}\n" for fault in faults if fault)
    status = HTTPStatus.SERVICE_UNAVAILABLE if report else HTTPStatus.OK
    return HttpResponse(report or "ok\n", content_type="text/plain", status=status)
