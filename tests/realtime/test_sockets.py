import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.test import Client

from kisarra_site.asgi import application

pytestmark = pytest.mark.usefixtures("platform")


def socket_to(path, client, origin="http://localhost:8000"):
    cookies = client.cookies.output(attrs=[], header="", sep=";")
    headers = {"host": "localhost:8000", "origin": origin, "cookie": cookies}
    return WebsocketCommunicator(
        application, path, [(key.encode(), text.encode()) for key, text in headers.items() if text]
    )


@async_to_sync
async def is_let_in(*arguments):
    socket = socket_to(*arguments)
    connected, _ = await socket.connect(30)
    await socket.disconnect()
    return connected


@async_to_sync
async def heard(path, client, action):
    """All that the socket says because of the action."""
    socket = socket_to(path, client)
    await socket.connect(30)
    assert await socket.receive_from(30) == "changed"
    await sync_to_async(action)()
    messages = []
    # Each round trip gives the consumer a turn at its queue, so no clock decides the result.
    for _ in range(5):
        await socket.send_to("ping")
        while (message := await socket.receive_from(30)) != "pong":
            messages.append(message)
    await socket.disconnect()
    return messages


def test_a_rival_hears_of_sending_and_turns_but_not_of_drafting(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben")
    path = f"/ws/matches/{match.pk}/"
    assert heard(path, ann.client, lambda: ben.edit(note="plans")) == []
    assert heard(path, ben.client, lambda: ben.edit(note="more plans")) == ["reached 1 2"]
    for action in (ben.send, ben.take_back, ben.send):
        assert heard(path, ann.client, action) == ["changed"]
    assert heard(path, ann.client, ann.send) == ["reached 1 1"]
    assert heard(path, ann.client, worker.run_all) == ["changed"]


def test_the_lobby_hears_of_ones_own_matches_only(start_match, log_in):
    _, ann, ben = start_match("Ann", "Ben")
    assert heard("/ws/lobby/", ann.client, ben.send) == ["changed"]
    assert heard("/ws/lobby/", log_in("Eve"), ben.take_back) == []


def test_the_lobby_and_a_table_hear_who_comes_and_goes(log_in):
    table = log_in("Ann").post("/tables/new/", {"name": "Duel", "seats": 2}).url
    ben = log_in("Ben")
    assert heard("/ws/lobby/", Client(), lambda: ben.post(f"{table}join/")) == ["changed"]
    assert heard(f"/ws{table}", Client(), lambda: ben.post(f"{table}leave/")) == ["changed"]


def test_a_spectator_hears_of_turns_but_not_of_drafting(organized, log_in):
    match, ann, _ = organized("Ann", "Ben", spectators=True)
    path, eve = f"/ws/matches/{match.pk}/", log_in("Eve")
    assert heard(path, eve, lambda: ann.edit(note="plans")) == []
    assert heard(path, eve, ann.send) == ["changed"]


def test_a_removed_player_is_told_and_loses_the_socket(organized):
    match, ann, ben = organized("Ann", "Ben")
    path = f"/ws/matches/{match.pk}/"

    @async_to_sync
    async def last_words():
        socket = socket_to(path, ben.client)
        await socket.connect(30)
        await socket.receive_from(30)
        await sync_to_async(ann.post)("remove/", seat=1)
        words = [(await socket.receive_output(30))["type"] for _ in range(2)]
        await socket.send_to("ping")
        assert await socket.receive_nothing()
        await socket.disconnect()
        return words

    assert last_words() == ["websocket.send", "websocket.close"]
    assert not is_let_in(path, ben.client)
