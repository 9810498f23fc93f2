"""Fixtures for tests of the site in this process. Rules and boards need none of them."""

import gc
import re
import shutil
from functools import partial
from importlib import import_module
from uuid import uuid4

import pytest
import time_machine
from django.conf import settings as django_settings
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone, translation
from django.utils.module_loading import autodiscover_modules, import_string

from game import games
from game.accounts.models import User
from game.matches.house_rules import HouseRules
from game.matches.services import starting
from kisarra_site.celery import app
from kisarra_site.cli import ALLOCATIONS_PER_COLLECTION
from tests import migrated, pseudo_locale
from tests.matches.timekeeping import START, Time
from tests.players import Tab, Worker, text_of
from tests.sealed_bids import ruleset as sealed_bids
from tests.stack import with_room

# These start processes and take longest. Short files come last, so that parallel runs end together.
FIRST = ("tests/production/", "tests/browser/", "tests/kisarra_site/", "tests/stored/")
FILLED_BY_MIGRATING = {"auth_permission", "django_content_type"}


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(folder) for folder in FIRST])


def pytest_collection_finish():
    """What is loaded by now lasts, so no collection of garbage needs to walk it."""
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    test, pyfuncitem.obj = pyfuncitem.obj, partial(with_room, pyfuncitem.obj)
    try:
        return (yield)
    finally:
        pyfuncitem.obj = test


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_xdist_suffix, tmp_path_factory):
    """A file, because threads lock it as they do on a real site, and memory does not."""
    database = django_settings.DATABASES["default"]
    if "sqlite" in database["ENGINE"]:
        file = tmp_path_factory.mktemp("database") / "test.sqlite3"
        database["TEST"]["NAME"] = str(shutil.copy(migrated.database(), file))
        database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
        # Whatever counts on the order of an unordered query fails here, and not now and then on
        # PostgreSQL.
        database["OPTIONS"]["init_command"] += "; PRAGMA reverse_unordered_selects=ON"


@pytest.fixture(scope="session")
def django_db_keepdb():
    """On SQLite the database is a copy of a migrated one, which Django must not make again."""
    return connection.vendor == "sqlite"


@pytest.fixture
def transactional_db(django_db_setup, django_db_blocker):
    """Replaces pytest-django's, which makes every permission again after each test."""
    with django_db_blocker.unblock():
        yield
        tables = connection.introspection.django_table_names(include_views=False)
        with transaction.atomic(), connection.cursor() as cursor:
            for table in set(tables) - FILLED_BY_MIGRATING:
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
        connection.close()


@pytest.fixture
def worker(monkeypatch):
    autodiscover_modules("tasks")
    worker = Worker(app)
    monkeypatch.setattr(app, "send_task", worker.send_task)
    return worker


@pytest.fixture
def platform(transactional_db, worker, settings, monkeypatch):
    """The site with real commits, and with Sealed bids as its first game."""
    import_module(settings.ROOT_URLCONF)
    monkeypatch.setattr(games, "GAMES", {"sealed_bids": "tests.sealed_bids"} | games.GAMES)
    monkeypatch.setattr(sealed_bids, "faults", set())
    monkeypatch.setattr("kisarra_site.monitoring.health.STARTED_AT", timezone.now())
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    # The test client would start a thread and an event loop for each request, only to pass through
    # these. `kisarra_site.asgi` is loaded by now if a test uses it, and keeps them.
    settings.MIDDLEWARE = [
        name for name in settings.MIDDLEWARE if getattr(import_string(name), "sync_capable", True)
    ]
    cache.clear()


@pytest.fixture
def sequential(platform, monkeypatch):
    """Makes Sealed bids a sequential game, in which a seat goes on until it bids nothing."""
    monkeypatch.setattr(sealed_bids, "RULESET", sealed_bids.IN_TURNS)


@pytest.fixture
def log_in(platform):
    """Gives a new browser, logged in to the account of this name."""

    def browser_of(name, **fields):
        client = Client()
        client.user, _ = User.objects.get_or_create(username=name, defaults=fields)
        client.force_login(client.user)
        return client

    return browser_of


@pytest.fixture
def start_match(log_in):
    """Seats people by name and bots by level. Gives the match, then a tab for each person."""

    def start(*seats, game="sealed_bids", rules=None, **settings):
        people = {name: log_in(name) for name in seats if name.istitle()}
        players = [people[name].user if name in people else name for name in seats]
        opening = starting.prepare_opening(game, settings, len(seats))
        match = starting.start_match(uuid4(), "Test match", opening, players, rules=rules)
        return match, *(Tab(client, match.get_absolute_url()) for client in people.values())

    return start


@pytest.fixture
def time(worker):
    with time_machine.travel(START, tick=False) as traveller:
        yield Time(traveller, worker)


@pytest.fixture
def organized(start_match, log_in):
    """As `start_match`, with house rules. Ann is the organizer unless another is named."""

    def start(*seats, organizer="Ann", clock=None, rated=False, spectators=False, **settings):
        rules = HouseRules(
            organizer=organizer and log_in(organizer).user,
            clock=clock or {},
            rated=rated,
            spectators=spectators,
        )
        return start_match(*seats, rules=rules, **settings)

    return start


@pytest.fixture
def log_of():
    """The sentences of the log as a tab's visitor reads them, oldest first."""

    def read(tab):
        lines = re.findall(r"<li><p>(.*?)</p>", text_of(tab.get("table/")))
        return [re.sub("<[^>]*>", "", line) for line in reversed(lines)]

    return read


@pytest.fixture(scope="session")
def new_site():
    """Fills a data folder with an empty site."""
    database = migrated.database()

    def fill(data):
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        shutil.copy(database, data / "kisarra.sqlite3")
        return data

    return fill


@pytest.fixture
def pseudo(settings, tmp_path):
    """The site also speaks the pseudo-locale, which is active until a request asks otherwise."""
    pseudo_locale.install(settings, tmp_path / "locale")
    with translation.override(pseudo_locale.CODE):
        yield


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active in the thread that answered it."""
    yield
    translation.deactivate()
