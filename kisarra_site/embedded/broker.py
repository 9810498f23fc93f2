"""An in-memory broker whose workers wake when a task comes. Kombu's own has them poll."""

from typing import Any

from kombu.transport import memory

# A worker looks up this often, to see whether it should stop.
LONGEST_WAIT_SECONDS = 1.0


class Channel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        """Each worker takes from one queue, so waiting on it holds up no other."""
        tasks = self._queue_for(queue)  # type: ignore[no-untyped-call]
        return tasks.get(timeout=LONGEST_WAIT_SECONDS)


class Transport(memory.Transport):
    Channel = Channel
