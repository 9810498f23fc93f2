"""Daphne, with a bound on what it holds for a slow reader, and room for many connections."""

import asyncio
import logging
import sys
from typing import Any

from cachetools.func import ttl_cache
from daphne.server import Server
from twisted.logger import globalLogPublisher

logger = logging.getLogger(__name__)

# macOS calls its hard limit infinite, and refuses more than this.
MOST_OPEN_FILES = 10_240 if sys.platform == "darwin" else 2**20
WARN_EVERY_SECONDS = 60


class _Flow:
    """A Twisted producer, which is told when its connection's buffer fills and empties."""

    def __init__(self) -> None:
        self.has_room = asyncio.Event()
        self.has_room.set()

    def pauseProducing(self) -> None:
        self.has_room.clear()

    def resumeProducing(self) -> None:
        self.has_room.set()

    stopProducing = resumeProducing


class WebServer(Server):
    def run(self) -> None:
        _allow_many_open_files()
        globalLogPublisher.addObserver(_notice_no_files_left)  # type: ignore[arg-type]
        super().run()

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """Daphne takes each part of a body at once, so it would hold a whole download in memory."""
        if not message.get("more_body") or protocol.channel is None:
            await super().handle_reply(protocol, message)
            return
        protocol.registerProducer(flow := _Flow(), True)
        try:
            await super().handle_reply(protocol, message)
            await flow.has_room.wait()
        finally:
            if protocol.channel is not None:
                protocol.unregisterProducer()


def _allow_many_open_files() -> None:
    """Each connection is a file, and a process starts with room for as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_OPEN_FILES)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _notice_no_files_left(event: dict[str, Any]) -> None:
    """Daphne throws Twisted's log away."""
    if "EMFILE" in (event.get("log_format") or ""):
        _warn_of_no_files_left()


@ttl_cache(ttl=WARN_EVERY_SECONDS)
def _warn_of_no_files_left() -> None:
    logger.error("Connections are being refused: raise the hard limit on open files (ulimit -Hn).")
