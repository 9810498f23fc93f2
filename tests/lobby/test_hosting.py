"""Who can find and join a table, and what its host can do about it."""

import re

import pytest
from django.contrib.auth.models import AnonymousUser
from django.utils.html import strip_tags

from game.accounts.models import User
from game.lobby import selectors
from game.lobby.consumers import TableConsumer
from game.lobby.models import Table
from game.lobby.services import seating, tables
from game.matches.models import Match
from tests.lobby.tables import HTMX, act, open_table, sitting
from tests.players import text_of


def listed(client, **query):
    return re.findall(r'href="(/tables/[0-9a-f-]+/)"', text_of(client.get("/lobby/", query)))


def test_an_unlisted_table_is_open_by_its_link_alone(ann, log_in):
    table, ben = open_table(ann, visibility="unlisted"), log_in("Ben")
    assert (listed(ann), listed(ben)) == ([table], [])
    act(ben, table, "join")
    act(ann, table, "start")
    assert not Match.objects.get().listed


def test_an_invitation_only_table_exists_only_for_the_invited(ann, log_in, client):
    table, ben, eve = open_table(ann, 3, visibility="invitation"), log_in("Ben"), log_in("Eve")
    assert "Ben will find the invitation" in act(ann, table, "invite", name="  bEN ")
    assert (listed(ben), listed(eve)) == ([table], [])
    for stranger in (eve, client):
        for page in (text_of(stranger.get(table, follow=True)), act(stranger, table, "join")):
            assert "by invitation only" in page
            assert "Duel" not in strip_tags(page)
    groups = [
        TableConsumer().groups_for(user, table_id=Table.objects.get().pk)
        for user in (ben.user, eve.user, AnonymousUser())
    ]
    assert list(map(bool, groups)) == [True, False, False]
    act(ben, table, "join")
    assert sitting() == ["Ann", "Ben"]
    assert not User.objects.filter(is_guest=True).exists()


def test_an_invitation_can_be_declined_or_withdrawn(ann, log_in):
    table, ben, cai = open_table(ann, visibility="invitation"), log_in("Ben"), log_in("Cai")
    for name in ("Ben", "Cai"):
        act(ann, table, "invite", name=name)
    act(ben, table, "leave")
    act(ann, table, "remove-player", player=cai.user.pk)
    assert listed(ben) == listed(cai) == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Nobody", "No player is called “Nobody”"),
        ("Gone", "No player is called"),
        ("ann", "already at the table"),
        ("", "Type the name"),
        ("a\0b", "Type the name"),
        ("Cai", "can have 1 invitations"),
    ],
)
def test_a_refused_invitation_says_why(ann, log_in, monkeypatch, name, cause):
    monkeypatch.setattr(seating, "MOST_INVITATIONS", 1)
    table = open_table(ann)
    for other in ("Ben", "Cai", "Gone"):
        User.objects.create(username=other, is_active=other != "Gone")
    act(ann, table, "invite", name="Ben")
    assert cause in act(ann, table, "invite", name=name)
    assert Table.objects.get().invitations.count() == 1


def test_a_removed_player_is_told_and_stays_out_until_invited(ann, log_in):
    table, ben = open_table(ann), log_in("Ben")
    act(ben, table, "join")
    act(ann, table, "remove-player", player=ben.user.pk)
    assert "has removed you" in text_of(ben.get(table, headers=HTMX))
    assert "can invite you back" in act(ben, table, "join")
    act(ann, table, "invite", name="Ben")
    act(ben, table, "join")
    assert sitting() == ["Ann", "Ben"]


def test_the_role_of_host_can_be_handed_to_someone_at_the_table(ann, log_in):
    table, ben = open_table(ann), log_in("Ben")
    assert "no longer at the table" in act(ann, table, "hand-over", player=ben.user.pk)
    act(ben, table, "join")
    act(ann, table, "hand-over", player=ben.user.pk)
    for action in ("start", "cancel", "hand-over", "remove-player", "invite"):
        assert "Only the table's host" in act(ann, table, action, player=ben.user.pk, name="Ben")
    act(ben, table, "start")
    assert Match.objects.get().organizer == ben.user
    assert "already started" in act(ben, table, "cancel")


def test_a_cancelled_table_sends_its_players_back_to_the_lobby(ann, log_in):
    table, ben = open_table(ann), log_in("Ben")
    act(ben, table, "join")
    act(ann, table, "cancel")
    assert ben.get(table, headers=HTMX)["HX-Redirect"] == "/lobby/"
    assert "That table has closed" in text_of(ben.get("/lobby/"))


def test_a_host_can_run_a_match_without_playing_in_it(ann, log_in):
    table = open_table(ann)
    act(ann, table, "remove-player", player=ann.user.pk)
    for seat in (0, 1):
        act(ann, table, "add-bot", seat=seat, level="easy")
    assert "at least one person" in act(ann, table, "start")
    act(ann, table, "remove-bot", seat=0)
    act(log_in("Ben"), table, "join")
    ann.post(f"{table}start/")
    match = Match.objects.get()
    assert (match.organizer, match.seats.filter(user=ann.user).count()) == (ann.user, 0)
    assert ann.get(table).url == match.get_absolute_url()
    assert "You organize" in text_of(ann.get("/lobby/"))


def test_leaving_everywhere_frees_seats_and_passes_on_tables(ann, log_in):
    ben = log_in("Ben")
    shared, _, bens = open_table(ann), open_table(ann), open_table(ben)
    act(ben, shared, "join")
    act(ann, bens, "join")
    tables.leave_everywhere(ann.user)
    assert [table.host for table in Table.objects.all()] == [ben.user] * 2
    assert sitting() == ["Ben", "Ben"]


def test_tables_can_be_filtered_and_paged(ann, log_in, client, monkeypatch):
    plain, rated, full = open_table(ann), open_table(ann, rated="on"), open_table(ann)
    act(log_in("Ben"), full, "join")
    live = open_table(ann)
    Table.objects.filter(pk=live.split("/")[2]).update(clock={"kind": "live"})
    assert listed(client, rated="on") == [rated]
    assert listed(client, free="on", pace="none") == [rated, plain]
    assert listed(client, pace="live") == [live]
    assert listed(client, game="kisarra") == []
    assert len(listed(client, game="chess", page="last")) == 4
    monkeypatch.setattr(selectors, "TABLES_PER_PAGE", 3)
    assert listed(client, page=2) == listed(client, page=99) == [plain]
    assert "?pace=&page=2" in text_of(client.get("/lobby/", {"pace": ""}))
