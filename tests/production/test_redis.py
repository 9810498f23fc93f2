"""Sockets outlast the loss of all that Redis holds, and nothing trusts a false Redis."""

import asyncio
from contextlib import AsyncExitStack

import pytest
import trustme
from asgiref.sync import async_to_sync, sync_to_async
from channels.layers import get_channel_layer
from django.contrib.sessions.models import Session
from django.test import Client
from kombu import Connection
from kombu.exceptions import OperationalError
from redis import Redis
from redis.exceptions import ConnectionError as RedisConnectionError

from game.matches import push
from kisarra_site.production import configuration
from tests.realtime.test_sockets import socket_to
from tests.server import Process, reserve_port
from tests.services import binary

SOCKETS = 30
CATCH_UP_WITHIN_SECONDS = 10


@pytest.fixture
def layer_settings(platform, redis, settings):
    settings.CHANNEL_LAYERS = configuration._redis(redis.url)["CHANNEL_LAYERS"]
    return settings.CHANNEL_LAYERS["default"]["CONFIG"]


def empty(redis):
    with Redis.from_url(redis.url) as client:
        client.flushall()


def empty_and_drop_clients(redis):
    with Redis.from_url(redis.url) as client:
        client.flushall()
        client.client_kill_filter(_type="normal")


def restart(redis):
    redis.kill()
    redis.start()


async def open_sockets(stack, clients):
    sockets = [socket_to("/ws/lobby/", client) for client in clients]
    for socket in sockets:
        await socket.connect(30)
        stack.push_async_callback(socket.disconnect, timeout=30)
    assert await next_words(sockets) == {"changed"}
    return sockets


async def next_words(sockets):
    return set(await asyncio.gather(*(s.receive_from(CATCH_UP_WITHIN_SECONDS) for s in sockets)))


async def assert_all_hear_a_push(sockets):
    await sync_to_async(push.announce)(push.LOBBY, topic="next")
    for socket in sockets:
        while await socket.receive_from(CATCH_UP_WITHIN_SECONDS) != "next":
            pass


@pytest.mark.parametrize("fault", [empty, empty_and_drop_clients, restart])
def test_every_socket_catches_up_and_hears_the_next_push(layer_settings, redis, fault):
    @async_to_sync
    async def listen():
        async with AsyncExitStack() as stack:
            sockets = await open_sockets(stack, [Client()] * SOCKETS)
            await assert_all_hear_a_push(sockets)
            await asyncio.to_thread(fault, redis)
            assert await next_words(sockets) == {"changed"}
            await assert_all_hear_a_push(sockets)
        assert get_channel_layer()._keeper is None

    listen()


def test_a_socket_whose_eviction_was_lost_is_closed(layer_settings, redis, log_in):
    @async_to_sync
    async def listen(clients):
        async with AsyncExitStack() as stack:
            ann, ben = await open_sockets(stack, clients)
            await Session.objects.filter(pk=key).adelete()
            empty(redis)
            assert await next_words([ann, ben]) == {"changed"}
            assert (await ann.receive_output(30))["type"] == "websocket.close"
            await assert_all_hear_a_push([ben])

    clients = [log_in("Ann"), log_in("Ben")]
    key = clients[0].session.session_key
    listen(clients)


def test_a_socket_that_never_pings_outlasts_its_groups_expiry(layer_settings):
    @async_to_sync
    async def listen():
        async with AsyncExitStack() as stack:
            sockets = await open_sockets(stack, [Client()])
            await asyncio.sleep(layer_settings["group_expiry"] + 1)
            await assert_all_hear_a_push(sockets)

    layer_settings["group_expiry"] = 4
    listen()


def test_the_brokers_certificate_is_verified(tmp_path):
    def reach(host, options=""):
        url = configuration._redis(f"rediss://{host}:{port}/0{options}")["CELERY_BROKER_URL"]
        with Connection(url, transport_options={"max_retries": 0}) as connection:
            return connection.default_channel.client.ping()

    authority, port = trustme.CA(), reserve_port()
    authority.cert_pem.write_to_path(known := tmp_path / "authority.pem")
    certificate = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
    certificate.write_to_path(own := tmp_path / "own.pem")
    command = [binary("redis-server"), "--bind", "127.0.0.1", "--port", "0", "--save", ""]
    command += ["--tls-port", str(port), "--tls-auth-clients", "no"]
    command += ["--tls-cert-file", own, "--tls-key-file", own]
    server = Process(
        command, tmp_path / "redis.log", lambda: "Ready to" in server.log, cwd=tmp_path
    )
    with server:
        assert reach("127.0.0.1", f"?ssl_ca_certs={known}")
        for impostor in (["127.0.0.1"], ["localhost", f"?ssl_ca_certs={known}"]):
            with pytest.raises((OperationalError, RedisConnectionError), match="certificate"):
                reach(*impostor)
