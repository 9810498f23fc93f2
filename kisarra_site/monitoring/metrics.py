"""`/metrics`, for Prometheus. It does not exist for anyone who lacks METRICS_TOKEN."""

from collections.abc import Iterator, Sequence

import numpy
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from game.matches import stuck
from game.matches.models import Step

STEPS_SAMPLED = 500
QUANTILES = (0.5, 0.95, 1.0)

OPEN_SOCKETS = Gauge("kisarra_open_sockets", "Sockets open on this web process", registry=None)


class Site(Collector):
    """All but the sockets come from the database, so any web process speaks for every worker."""

    def collect(self) -> Iterator[Metric]:
        latest = Step.objects.order_by("-pk").values_list("computed_seconds", "queued_seconds")
        timed = [(work, wait) for work, wait in latest[:STEPS_SAMPLED] if work and wait is not None]
        yield _spread("step", "Computing time", [work for work, _ in timed])
        yield _spread("queue_delay", "From last order to a worker", [wait for _, wait in timed])
        yield GaugeMetricFamily("kisarra_overdue_steps", "Late by minutes", stuck.overdue().count())
        yield GaugeMetricFamily("kisarra_failed_steps", "Awaiting a retry", stuck.failed().count())
        yield from OPEN_SOCKETS.collect()


def _spread(name: str, meaning: str, seconds: Sequence[float]) -> Metric:
    about = f"{meaning}, over the latest {STEPS_SAMPLED} steps"
    family = GaugeMetricFamily(f"kisarra_{name}_seconds", about, labels=["quantile"])
    for quantile in QUANTILES if seconds else ():
        family.add_metric([str(quantile)], float(numpy.quantile(seconds, quantile)))
    return family


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    offered = request.headers.get("Authorization", "")
    token = settings.METRICS_TOKEN
    if not token or not constant_time_compare(offered, f"Bearer {token}"):
        raise Http404
    return HttpResponse(generate_latest(Site()), content_type=CONTENT_TYPE_LATEST)
