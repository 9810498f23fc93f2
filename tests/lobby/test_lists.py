"""What the lobby's rows say."""

import re

from game.accounts.services import suspend
from game.matches.house_rules import HouseRules
from tests.lobby.tables import open_table


def rows_of(client):
    """Whether each match's row counts as the visitor's turn, and its tag."""
    row = r'(?s)class="row( awaited)?" id="match-.*?class="tag[^>]*>(.*?)<'
    return [(bool(mark), tag) for mark, tag in re.findall(row, client.get("/lobby/").text)]


def test_a_row_calls_a_player_only_when_they_can_move(start_match, worker, ann):
    _, tab, ben, cai = start_match("Ann", "Ben", "Cai", rules=HouseRules(organizer=ann.user))
    assert rows_of(ann) == [(True, "Your turn")]
    cai.edit(resign="on")
    tab.post("close-turn/", turn=1)
    worker.run_all()
    tab.post("ask-bot/", seat=1)
    tab.post("pause/")
    assert rows_of(ann) == [(False, "Paused")]
    assert rows_of(ben.client) == [(False, "A bot keeps your seat")]
    assert rows_of(cai.client) == [(False, "Out")]


def test_a_match_is_listed_once_for_an_organizer_who_does_not_play(start_match, log_in, ann):
    start_match("Ben", "easy", rules=HouseRules(organizer=ann.user, listed=True, spectators=True))
    assert rows_of(ann) == [(False, "You organize")]
    assert rows_of(log_in("Eve")) == [(False, "Watch")]


def test_a_suspended_hosts_table_is_not_offered(ann, client):
    table = open_table(ann)
    assert table in client.get("/lobby/").text
    suspend(ann.user)
    assert table not in client.get("/lobby/").text
