"""`/healthz`: 200 with "ok", or 503 with a line for each part that is not."""

from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from kombu.exceptions import OperationalError

from game.matches import stuck
from game.matches.models import Heartbeat
from kisarra_site.celery import app

STARTED_AT = timezone.now()


def _database() -> str:
    Heartbeat.objects.exists()
    return ""


def _broker() -> str:
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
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


CHECKS: dict[str, Callable[[], str]] = {"database": _database, "broker": _broker, "worker": _worker}


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """`?only=database` suits a load balancer, since orders are taken without the other two."""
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
