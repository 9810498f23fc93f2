"""Long polling, through the ASGI application."""

import asyncio
import json

from asgiref.sync import async_to_sync, sync_to_async
from channels.layers import get_channel_layer
from channels.testing import HttpCommunicator

from game.accounts import services
from game.api import waiting
from kisarra_site.asgi import application

PATIENCE = 20


def request(program, path):
    headers = [(b"host", b"localhost"), (b"authorization", f"Bearer {program.token}".encode())]
    return HttpCommunicator(application, "GET", f"/api/v1{path}", headers=headers)


async def answer_to(asking):
    response = await asking.get_response(PATIENCE)
    return json.loads(response["body"])


def while_waiting(monkeypatch, program, path, *acts):
    """Does each act once the request is idle, which it must be, and gives its answer."""
    layer = get_channel_layer()
    receive = layer.receive

    @async_to_sync
    async def run():
        idle = asyncio.Queue()
        monkeypatch.setattr(layer, "receive", lambda name: idle.put_nowait(1) or receive(name))
        answer = asyncio.create_task(answer_to(request(program, f"{path}?wait=50")))
        for act in acts:
            await asyncio.wait_for(idle.get(), PATIENCE)
            assert not answer.done()
            await (act() if asyncio.iscoroutinefunction(act) else sync_to_async(act)())
        return await answer

    return run()


def test_a_wait_ends_with_my_turn_and_not_with_any_change(duel, worker, monkeypatch):
    match, ann, ben = duel
    ann.send(match, 1, {})
    acts = (lambda: ben.send(match, 1, {}), worker.run_next)
    answer = while_waiting(monkeypatch, ann, f"/matches/{match.pk}", *acts)
    assert (answer["step"], answer["my_turn"]) == (2, True)


def test_a_wait_at_a_table_ends_when_it_fills_or_starts(program, monkeypatch):
    ann, ben = program("Ann"), program("Ben")
    path = f"/tables/{ann.post('/tables', {'game': 'sealed_bids'})['id']}"
    with monkeypatch.context() as patch:
        assert (
            len(while_waiting(patch, ann, path, lambda: ben.post(f"{path}/join"))["players"]) == 2
        )
    assert while_waiting(monkeypatch, ben, path, lambda: ann.post(f"{path}/start"))["started"]


def test_a_wait_that_runs_out_gives_the_match_as_it_is(duel):
    match, ann, _ = duel
    ann.send(match, 1, {})

    @async_to_sync
    async def run():
        return await answer_to(request(ann, f"/matches/{match.pk}?wait=0.05"))

    assert run()["my_turn"] is False


def test_waits_are_limited_and_end_with_a_suspension(duel, monkeypatch):
    match, ann, _ = duel
    ann.send(match, 1, {})
    monkeypatch.setattr(waiting, "MOST_WAITS", 1)

    async def ask_again_then_suspend():
        second = await answer_to(request(ann, f"/matches/{match.pk}?wait=50"))
        assert (second["code"], second["place"]) == ("rate_limited", "wait")
        await sync_to_async(services.suspend)(ann.user)

    answer = while_waiting(monkeypatch, ann, f"/matches/{match.pk}", ask_again_then_suspend)
    assert answer["code"] == "unauthorized"
    assert not waiting.waits
