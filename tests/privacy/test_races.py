"""Deleting an account while something else is happening to it."""

from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.lobby import selectors
from game.lobby.models import Table
from game.lobby.services import launch
from game.matches.models import Match
from game.matches.services.seats import resign_everywhere
from game.privacy.services import erase
from tests.lobby.tables import open_table
from tests.organizing.test_substitutes import invite


@pytest.fixture
def ben_at_anns_table(log_in):
    ann, ben = log_in("Ann"), log_in("Ben")
    ben.post(f"{open_table(ann)}join/")
    return ann.user, ben.user


def test_a_table_that_starts_meanwhile_is_resigned(ben_at_anns_table, monkeypatch):
    ann, ben = ben_at_anns_table
    launch.start(Table.objects.get().pk, ann)
    monkeypatch.setattr(selectors, "tables_of", lambda user: Table.objects.all())
    erase(ben)
    assert Match.objects.get().seats.get(user=ben).resigned


def test_the_account_is_locked_after_its_matches_as_in_a_payout(ben_at_anns_table, start_match):
    start_match("Ann", "Ben")
    with CaptureQueriesContext(connection) as queries:
        erase(ben_at_anns_table[1])
    statements = [query["sql"] for query in queries]
    locks = [sql.split('"')[1] for sql in statements if "UPDATE" in sql]
    assert "matches_match" in locks
    assert "matches_match" not in locks[locks.index("accounts_user") :]


@pytest.mark.parametrize("leave", [erase, resign_everywhere])
def test_an_account_that_leaves_first_locks_all_its_matches_in_order(organized, log_in, leave):
    ann = log_in("Ann")
    played, *_ = organized("Ann", "Ben", "Cat", organizer="Ben")
    run, *_ = organized("Ben", "Cat")
    asked_for, ben, _ = organized("Ben", "Cat", organizer="Ben")
    ann.post(invite(ben, 1))
    organized("Ben", "Cat", organizer="Ben")

    reads = []

    def note(execute, sql, params, many, context):
        if sql.startswith('SELECT "matches_match"') and not reads:
            execute(sql, params, many, context)
            reads.append((sql, [UUID(str(row[0])) for row in context["cursor"].fetchall()]))
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note):
        leave(ann.user)

    [(sql, locked)] = reads
    assert sql.endswith("FOR UPDATE") == connection.features.has_select_for_update
    assert locked == sorted(match.pk for match in (played, run, asked_for))
