import re
from functools import partial
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.accounts.models import User
from game.accounts.services import suspend
from game.lobby.models import Chair, Table
from game.lobby.services import tables
from game.matches import pool
from game.matches.models import Match
from tests.lobby.tables import HTMX, act, open_table, sitting
from tests.players import at_once, text_of


def test_a_table_becomes_a_match_with_its_settings_and_seating(ann, log_in):
    table, ben = open_table(ann, 3, **{"settings-turns": 7}), log_in("Ben")
    assert f"http://testserver{table}" in text_of(ann.get(table))
    act(ann, table, "add-bot", seat=1, level="easy")
    act(ann, table, "remove-bot", seat=1)
    act(ann, table, "add-bot", seat=1, level="hard")
    assert "Every seat needs" in act(ann, table, "start")
    act(ben, table, "join")
    assert "Turn 1 of 7" in act(ann, table, "start")

    match = Match.objects.get()
    seats = [(seat.user, seat.bot_level) for seat in match.seats.all()]
    assert seats == [(ann.user, ""), (None, "hard"), (ben.user, "")]
    assert ben.get(table, headers=HTMX)["HX-Redirect"] == match.get_absolute_url()
    assert "already started" in act(log_in("Cai"), table, "join")
    assert "already started" in act(ben, table, "leave")
    assert "Nobody is waiting" in text_of(ben.get("/lobby/"))


def test_a_visitor_with_the_link_joins_as_a_guest(ann, client):
    table = open_table(ann)
    assert "Join as a guest" in text_of(client.get(table))
    assert "Leave table" in act(client, table, "join")
    assert Chair.objects.get(number=1).user.is_guest


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"settings-turns": 13}, "Thirteen is unlucky"),
        ({"settings-turns": "many"}, "Enter a whole number"),
        ({"seats": 7}, "7 is not one of the available choices"),
        ({"name": "Duel" * 20}, "at most 60"),
    ],
)
def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(platform, client, fields, cause):
    page = text_of(client.post("/tables/new/", {"name": "Duel", "seats": 2} | fields))
    assert cause in page
    assert 'value="Duel' in page
    assert not User.objects.exists()


def test_a_table_name_stays_text(ann):
    table = open_table(ann, name="<i>砂漠</i>")
    pages = [ann.get(table), ann.get("/lobby/")]
    act(ann, table, "add-bot", seat=1, level="easy")
    pages += [ann.post(f"{table}start/", follow=True), ann.get("/lobby/"), ann.get("/")]
    for page in pages:
        assert "&lt;i&gt;砂漠" in page.content.decode()
        assert "<i>" not in page.content.decode()


def test_only_the_host_manages_bots_and_starts(ann, log_in):
    table, ben = open_table(ann, 3), log_in("Ben")
    act(ben, table, "join")
    act(ann, table, "add-bot", seat=2, level="easy")
    for action in ("add-bot", "remove-bot", "start"):
        for other in (ben, log_in("Eve")):
            assert "Only the table's host" in act(other, table, action, seat=2, level="hard")
        assert Client().post(f"{table}{action}/").status_code == 403
    act(ann, table, "remove-bot", seat=1)
    assert "not free" in act(ann, table, "add-bot", seat=3, level="easy")
    assert "no valid level" in act(ann, table, "add-bot", seat=1, level="godlike")
    assert sitting() == ["Ann", "Ben", "Easy bot"]
    assert not Match.objects.exists()


def test_a_table_passes_to_the_next_person_and_closes_with_the_last(ann, log_in):
    table, ben = open_table(ann), log_in("Ben")
    act(ben, table, "join")
    act(ann, table, "leave")
    assert Table.objects.get().host == ben.user
    act(ben, table, "leave")
    assert "That table has closed" in act(ann, table, "join")
    assert ann.get(table, headers=HTMX)["HX-Redirect"] == "/lobby/"


def test_a_table_does_not_pass_to_a_suspended_player(ann, log_in):
    table, ben, cai = open_table(ann, 3), log_in("Ben"), log_in("Cai")
    for player in (ben, cai):
        act(player, table, "join")
    suspend(ben.user)
    assert "no longer at the table" in act(ann, table, "hand-over", player=ben.user.pk)
    act(ann, table, "leave")
    assert Table.objects.get().host == cai.user


def test_a_visitor_who_comes_too_late_is_told_and_is_not_made_a_guest(ann, client):
    table = open_table(ann)
    act(ann, table, "add-bot", seat=1, level="easy")
    assert "took the last seat" in act(client, table, "join")
    act(ann, table, "start")
    assert "already started" in act(client, table, "join")
    assert User.objects.get() == ann.user


def test_one_of_several_gets_the_last_seat_and_the_rest_are_told(ann, log_in):
    table = open_table(ann)
    pages = at_once(*(partial(act, log_in(name), table, "join") for name in ("Ben", "Cai", "Dee")))
    assert sorted("took the last seat" in page for page in pages) == [False, True, True]
    assert len(sitting()) == 2


def test_double_clicks_give_one_table_one_seat_and_one_match(log_in):
    anns, bens = [log_in("Ann"), log_in("Ann")], [log_in("Ben"), log_in("Ben")]
    ticket = uuid4()
    (table,) = set(at_once(*(partial(open_table, ann, 3, ticket=ticket) for ann in anns)))
    at_once(*(partial(act, ben, table, "join") for ben in bens))
    assert sitting() == ["Ann", "Ben"]
    act(anns[0], table, "add-bot", seat=2, level="easy")
    answers = at_once(*(partial(ann.post, f"{table}start/") for ann in anns))
    assert {answer.url for answer in answers} == {Match.objects.get().get_absolute_url()}


def test_someone_who_leaves_while_the_map_is_made_is_not_seated(ann, log_in, monkeypatch):
    table, ben = open_table(ann), log_in("Ben")
    act(ben, table, "join")

    def slowly(job, *args):
        tables.leave(Table.objects.get().pk, ben.user)
        return job(*args)

    monkeypatch.setattr(pool, "run", slowly)
    assert "Every seat needs" in act(ann, table, "start")
    assert not Match.objects.exists()


def test_an_account_hosts_a_limited_number_of_open_tables(ann, monkeypatch):
    monkeypatch.setattr(tables, "MOST_OPEN_TABLES", 1)
    open_table(ann)
    assert "already host" in text_of(ann.post("/tables/new/", {"name": "More", "seats": 2}))
    assert Table.objects.count() == 1


def test_tables_opened_at_once_keep_to_that_limit(log_in, monkeypatch):
    monkeypatch.setattr(tables, "MOST_OPEN_TABLES", 1)
    tabs, fields = [log_in("Ann") for _ in range(4)], {"name": "Duel", "seats": 2}
    answers = at_once(*(partial(tab.post, "/tables/new/", fields) for tab in tabs))
    assert sum("already host" in text_of(answer) for answer in answers) == 3
    assert Table.objects.count() == 1


def test_my_matches_lists_those_that_wait_for_me_first(start_match, worker):
    waiting, ann, _ = start_match("Ann", "Ben")
    sent, tab, _ = start_match("Ann", "Ben")
    tab.send()
    over, tab = start_match("Ann", "easy", turns=1)
    tab.send()
    worker.run_all()
    start_match("Ben", "Cai")
    listed = re.findall(r'href="(/matches/[^"]+)"', text_of(ann.client.get("/lobby/")))
    assert listed == [match.get_absolute_url() for match in (waiting, sent, over)]


def test_the_lobby_takes_no_more_queries_as_it_fills(ann, log_in, start_match):
    counts = []
    for host in ("Ben", "Cai", "Dee"):
        start_match("Ann", host)
        open_table(log_in(host))
        with CaptureQueriesContext(connection) as queries:
            ann.get("/lobby/")
        counts.append(len(queries))
    assert len(set(counts)) == 1
