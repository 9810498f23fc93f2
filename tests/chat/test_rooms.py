"""Chat away from a seat: at an open table, in a club, and for an organizer who does not play."""

from game.chat.models import Message
from game.lobby.models import Table
from tests.chat.talking import Talker
from tests.clubs.seasons import found
from tests.lobby.tables import act, open_table
from tests.players import refusal_of, text_of
from tests.realtime.test_sockets import heard


def test_a_tables_talk_is_for_those_at_it_and_goes_on_in_the_match(log_in):
    clients = [log_in(name) for name in ("Ann", "Ben", "Eve")]
    url = open_table(clients[0])
    ann, ben, eve = (Talker(Table.objects.get(), client) for client in clients)
    act(ben.client, url, "join")
    assert heard(f"/ws{ann.url}", ben.client, lambda: ann.say("Ready?")) == ["chat"]
    assert (eve.say("Me too").status_code, eve.sees()) == (404, [])
    assert "not at this table" in refusal_of(ann.say("Psst", to=ben))
    act(ann.client, url, "start")
    ben.say("Go")
    assert ann.sees() == ["Ready?", "Go"]


def test_a_rooms_talk_goes_with_its_table_or_club(log_in):
    client = log_in("Ann")
    url, club = open_table(client), found(client)
    for room in (Table.objects.get(), club):
        Talker(room, client).say("Hello")
    act(client, url, "cancel")
    assert Message.objects.get().room == club.pk
    client.post(f"{club.get_absolute_url()}close/")
    assert not Message.objects.exists()


def test_a_clubs_chat_is_for_members_and_can_be_muted_and_reported(log_in):
    club = found(log_in("Ann"), public="on")
    ann, ben = (Talker(club, log_in(name)) for name in ("Ann", "Ben"))
    assert ben.say("Let me in").status_code == 404
    ben.client.post(club.join_url)
    ben.say("Rude")
    for route in ("report", "mute"):
        assert ann.post(route, message=Message.objects.get().pk).status_code == 204
    assert (ann.sees(), ben.sees()) == ([], ["Rude"])
    root = log_in("Root", is_staff=True, is_superuser=True)
    assert "Rude" in text_of(root.get("/admin/chat/report/"))
    ben.client.post(f"{club.get_absolute_url()}leave/")
    assert ben.sees() == []


def test_an_organizer_with_no_seat_talks_and_overhears_nothing_private(organized, log_in):
    match, *_ = organized("Ann", "Ben", organizer="Ref")
    ann, ben, ref = (Talker(match, log_in(name)) for name in ("Ann", "Ben", "Ref"))
    socket = f"/ws{match.get_absolute_url()}"
    assert 'id="chat-form"' in text_of(ref.client.get(match.get_absolute_url()))
    ref.say("Play fair")
    assert heard(socket, ref.client, lambda: ann.say("Truce?", to=ben)) == []
    assert heard(socket, ref.client, lambda: ann.say("A word", to=ref)) == ["chat"]
    assert heard(socket, ref.client, lambda: ben.say("We will")) == ["chat"]
    assert ref.sees() == ["Play fair", "A word", "We will"]
    assert ben.sees() == ["Play fair", "Truce?", "We will"]
