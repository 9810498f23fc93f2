"""Uvicorn, with room for many connections, and a stop that the caller outlives."""

import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn

logger = logging.getLogger(__name__)

# macOS calls its hard limit infinite, and refuses more than this.
MOST_OPEN_FILES = 10_240 if sys.platform == "darwin" else 2**20
LONGEST_SOCKET_MESSAGE_BYTES = 1024
FINISH_REQUESTS_SECONDS = 3
# Pages ping by themselves, so the server's own pings only find those that have vanished.
PING_SECONDS = 50
# Longer than a proxy keeps an idle connection, so that none is closed under a request.
KEEP_ALIVE_SECONDS = 130
CHECK_FILES_EVERY_SECONDS = 5


def serve(application: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Returns after Ctrl-C or SIGTERM."""
    _allow_many_open_files()
    config = uvicorn.Config(
        application,
        # The faster parser has no bound on the size of headers.
        http="h11",
        ws="websockets-sansio",
        ws_max_size=LONGEST_SOCKET_MESSAGE_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        # `kisarra_site.proxy` decides which of these to believe.
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=FINISH_REQUESTS_SECONDS,
        callback_notify=_check_open_files,
        timeout_notify=CHECK_FILES_EVERY_SECONDS,
    )
    # Once it has stopped, Uvicorn raises the signal again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        on_ready()
        uvicorn.Server(config).run([listener])


def _allow_many_open_files() -> None:
    """Each connection is a file, and a process starts with room for as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_OPEN_FILES)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def _check_open_files() -> None:
    """With no file to spare, the event loop turns connections away in silence."""
    try:
        socket.socket().close()
    except OSError:
        logger.error("Connections are being refused: raise the limit on open files (ulimit -Hn).")
