"""A guest logs in while something else is happening to them."""

from functools import partial

import pytest
from django.db import connection
from django.test import Client

from game.accounts.adapter import AccountAdapter
from game.accounts.models import User
from game.accounts.services import adopt_guest
from game.lobby.models import Table
from game.lobby.services import launch, tables
from game.matches.models import Match
from tests.accounts.test_accounts import enter, sign_up
from tests.lobby.tables import open_table
from tests.players import text_of


def test_the_second_half_of_a_double_click_logs_in_too(platform, client, monkeypatch):
    sign_up(Client(), "Ann")
    match, authenticate = client.post("/play/").url, AccountAdapter.authenticate

    def after_the_first_half(adapter, request, **credentials):
        adopt_guest(User.objects.get(is_guest=True), User.objects.get(username="Ann"))
        return authenticate(adapter, request, **credentials)

    monkeypatch.setattr(AccountAdapter, "authenticate", after_the_first_half)
    assert "Log out" in text_of(enter(client, "Ann"))
    assert client.get(match).status_code == 200


@pytest.mark.parametrize(("act", "seats"), [(launch.start, 1), (tables.cancel, 0)])
def test_the_host_may_hold_the_tables_lock_first(log_in, act, seats):
    host, guest, account = log_in("Ann"), log_in("Guest 1", is_guest=True), log_in("Ben").user
    guest.post(f"{open_table(host)}join/")
    acts = [partial(act, Table.objects.get().pk, host.user)]

    def let_the_host_in(execute, sql, *details):
        if acts and 'FROM "lobby_table"' in sql:
            acts.pop()()
        return execute(sql, *details)

    with connection.execute_wrapper(let_the_host_in):
        adopt_guest(guest.user, account)
    assert not acts
    assert Match.objects.count() == account.seats.count() == seats
