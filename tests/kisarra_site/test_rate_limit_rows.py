from datetime import timedelta

import time_machine
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from kisarra_site.production.configuration import CACHE_TABLE


def test_a_visitors_address_goes_once_its_count_has_expired(platform, client, settings, worker):
    def rows_with_the_address():
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT cache_key FROM {CACHE_TABLE}")
            return [key for (key,) in cursor.fetchall() if "192.0.2.1" in key]

    backend = "django.core.cache.backends.db.DatabaseCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": CACHE_TABLE}}
    call_command("createcachetable")
    client.post("/play/", REMOTE_ADDR="192.0.2.1")
    worker.sweep()
    assert rows_with_the_address()
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        worker.sweep()
    assert rows_with_the_address() == []
