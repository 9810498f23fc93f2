"""Titles, audiences and fallen players, as the last release stored them."""

from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from game.accounts.models import User
from game.accounts.services import anonymise
from game.lobby import selectors
from game.lobby.models import Table
from game.matches.models import Match
from game.progression.models import Entry

MIGRATION = import_module("game.lobby.migrations.0004_refer_to_people")


def migrate():
    apps = MigrationLoader(None).project_state().apps
    for step in (MIGRATION.refer, MIGRATION.forget):
        step(apps, SimpleNamespace(connection=connection))


def stored(host, title, pk=None, **columns):
    """A started table as the schema's own migration leaves it."""
    shared = {"pk": pk or uuid4(), "typed_name": title, "game": "kisarra", "settings": {}}
    match = Match.objects.create(seed=1, **shared)
    Table.objects.create(host=host, size=2, match=match, **shared, **columns)
    return match


@pytest.fixture
def people(log_in):
    return [log_in(name).user for name in ("Ann", "Ben", "Cat")]


def test_each_stored_title_gets_its_author_or_becomes_the_default(people, log_in):
    ann, ben, cat = people
    admin = log_in("Root", is_staff=True, is_superuser=True)
    admin.post(f"/admin/accounts/user/{cat.pk}/change/", {"username": "Cleo"})
    gone = User.objects.create(username="Former player #9", erased_at=timezone.now())
    first = stored(ann, "Friday")
    expected = {
        first: ("Friday", "Friday", ann),
        stored(ben, "Friday", selectors.rematch_id(first.pk)): ("Friday", "Friday", ann),
        stored(ann, "Ann's table"): ("Ann's table", "", ann),
        stored(ben, "Ann's table"): ("Ann's table", "", ann),
        stored(ann, "Guest 11's table"): ("Ann's table", "", ann),
        stored(cat, "Cat's table"): ("Cleo's table", "", cat),
        stored(ann, "Friday's table"): ("Friday's table", "Friday's table", ann),
        stored(gone, "Alice's table, Friday"): ("Kisarra table", "", None),
    }

    migrate()

    for match, title in expected.items():
        for row in (Match.objects.get(pk=match.pk), Table.objects.get(pk=match.pk)):
            assert (row.name, row.typed_name, row.named_by) == title
    assert Table.objects.get(offered_after=first).host == ben


def test_a_title_that_passed_to_another_host_goes_with_the_deleted_account(people, log_in):
    ann, ben, cat = people
    titles = (f"Former player #{ann.pk}'s table", "Former player #999's table", "Cat's table")
    passed_on = [stored(ben, title).pk for title in titles]
    admin = log_in("Root", is_staff=True, is_superuser=True)
    admin.post(f"/admin/accounts/user/{cat.pk}/change/", {"username": "Cleo"})
    for user in (ann, cat):
        anonymise(user)
    later = stored(ben, "Friday's table")

    migrate()

    for model in (Table, Match):
        assert [row.name for row in model.objects.filter(pk__in=passed_on)] == ["Kisarra table"] * 3
        assert model.objects.get(pk=later.pk).name == "Friday's table"


def test_a_stored_continuation_gets_its_audience_and_its_fallen(people):
    ann, ben, cat = people
    first = stored(ann, "Friday")
    first.seats.create(number=0, user=cat, out=True)
    second = stored(
        ann, "Friday", selectors.sequel_id(first.pk), follows=first, visibility="invitation"
    )
    second.seats.create(number=0, bot_level="normal")
    second.table.invitations.create(user=ben)

    migrate()

    assert Match.objects.get(by_invitation=True) == second
    assert set(second.audience.all()) == {ann, ben}
    assert second.seats.get().fallen == cat


def test_a_reason_leaves_the_admins_log_and_a_deleted_accounts_ledger(people, log_in):
    admin = log_in("Root", is_staff=True, is_superuser=True)
    for name in ("Ann", "Ben"):
        grant = {"account": name, "amount": 1, "reason": f"For {name}", "form_key": uuid4()}
        admin.post("/admin/progression/entry/add/", grant)
    LogEntry.objects.update(object_repr="+1: For Ann")
    User.objects.filter(username="Ann").update(erased_at=timezone.now())

    migrate()

    assert not LogEntry.objects.filter(object_repr__contains="Ann").exists()
    assert [entry.reason for entry in Entry.objects.order_by("pk")] == ["", "For Ben"]
