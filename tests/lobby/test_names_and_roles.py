"""Whose a title is, and who may sit or watch where."""

from django.test import Client

from game.accounts.services import adopt_guest
from game.chat.models import Message
from game.lobby.models import Table
from game.matches.models import Match
from game.privacy.services import erase
from tests.accounts.test_accounts import sign_up
from tests.chat.talking import talkers
from tests.lobby.tables import act, open_table, sitting
from tests.players import Tab, text_of


def start_against_a_bot(host, table):
    act(host, table, "add-bot", seat=1, level="easy")
    return host.post(f"{table}start/").url


def test_a_guests_default_title_follows_them_into_an_account(platform, client):
    start_against_a_bot(client, open_table(client, name=""))
    assert Match.objects.get().name.startswith("Guest ")

    sign_up(client, "Ann")

    assert {Match.objects.get().name, Table.objects.get().name} == {"Ann's table"}


def test_a_typed_title_goes_with_its_author_and_not_with_a_later_host(ann, log_in):
    ben, cat, table = log_in("Ben"), log_in("Cat"), open_table(ann, seats=3, name="Friday")
    for player in (ben, cat):
        act(player, table, "join")
    act(ann, table, "hand-over", player=ben.user.pk)

    erase(ben.user)
    assert Table.objects.get().name == "Friday"
    erase(ann.user)
    assert Table.objects.get().name == "Sealed bids table"


def test_only_the_invited_can_watch_an_invitation_only_match(ann, log_in):
    ben, cat = log_in("Ben"), log_in("Cat")
    table = open_table(ann, visibility="invitation", spectators="on")
    act(ann, table, "invite", name="Ben")
    match = start_against_a_bot(ann, table)

    assert [each.get(match).status_code for each in (ben, cat)] == [200, 404]
    assert "Only those who were invited can watch" in text_of(ann.get(f"{match}table/"))
    adopt_guest(ben.user, cat.user)
    assert cat.get(match).status_code == 200


def test_a_removed_player_does_not_get_back_in_as_a_guest(ann, log_in):
    ben, guest, table = log_in("Ben"), Client(), open_table(ann)
    act(ben, table, "join")
    act(ann, table, "remove-player", player=ben.user.pk)
    act(guest, table, "join")

    [notice] = adopt_guest(Table.objects.get().chairs.get(number=1).user, ben.user)

    assert "removed you" in notice
    assert sitting() == ["Ann"]


def test_a_host_is_warned_that_their_map_goes_and_cannot_hide_having_seen_it(ann, log_in):
    ben, table = log_in("Ben"), ann.post("/tables/new/?game=kisarra", {"seats": 2}).url
    assert "Your map is dropped" not in act(ben, table, "join") + text_of(ann.get(table))
    assert act(ann, table, "map/roll").count("Your map is dropped") == 2

    act(ann, table, "remove-player", player=ann.user.pk)
    act(ann, table, "add-bot", seat=0, level="easy")
    act(ann, table, "start")
    adopt_guest(ben.user, ann.user)

    assert Match.objects.get().seats.get(user=ann.user).saw_map


def test_a_muted_player_who_was_replaced_can_be_unmuted(ann, log_in):
    ben, table = log_in("Ben"), open_table(ann)
    act(ben, table, "join")
    url = ann.post(f"{table}start/").url
    tabs = Tab(ann, url), Tab(ben, url)
    hers, his = talkers(Match.objects.get(), *tabs)
    his.say("Hello")
    hers.post("mute", message=Message.objects.get().pk)

    tabs[0].post("remove/", seat=1)

    assert f"/chat/unmute/{ben.user.pk}/" in hers.log()
