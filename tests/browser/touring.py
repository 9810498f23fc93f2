"""Runs inside `kisarra shell`: fills a site, and prints a way in to each route that takes a GET."""

import json

from django.conf import settings
from django.utils.module_loading import autodiscover_modules

from kisarra_site.celery import app
from tests.kisarra_site.access_table import LINKS, PAGES, rows_of
from tests.kisarra_site.test_access import Visitors, routes, url_of
from tests.kisarra_site.world import World
from tests.players import Worker


def print_stops():
    """By route, a path and a session: the organizer's where that gets a page, and else none."""
    autodiscover_modules("tasks")
    worker = Worker(app)
    app.send_task = worker.send_task
    visitors, by_name = Visitors(World(worker)), routes()
    visitors.open_doors_for("anonymous")
    session = visitors.clients["organizer"].cookies[settings.SESSION_COOKIE_NAME].value
    stops = {
        name: (url_of(by_name[name], visitors.world), session * (answers["organizer"] == "200"))
        for (method, name), answers in (rows_of(PAGES) | rows_of(LINKS)).items()
        if method == "GET"
    }
    print(json.dumps(stops))
