from celery import shared_task
from django.conf import settings
from django.db import connection
from django.utils import timezone

from kisarra_site.production.configuration import CACHE_TABLE


@shared_task(name="site.forget_expired_counts")
def forget_expired_counts() -> None:
    """A rate limit's row names a visitor's address, and Django keeps it until the table is full."""
    if settings.CACHES["default"].get("LOCATION") == CACHE_TABLE:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {CACHE_TABLE} WHERE expires < %s", [now])
