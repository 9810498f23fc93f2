"""Keeps the `limits` library's moving windows in Django's cache.

In production that is a table, so counts hold across processes and while Redis is down. The
library's own store in memory never lets go of a key.
"""

import time
from typing import NoReturn

from django.core.cache import cache
from limits.storage import MovingWindowSupport, Storage


class CacheStorage(Storage, MovingWindowSupport):
    """A limit of 20 has 20 slots, and a use takes one until its window has passed.

    `cache.add` gives a free slot to one caller only, so uses at the same instant all count."""

    STORAGE_SCHEME = None
    base_exceptions = ()

    def acquire_entry(self, key: str, limit: int, expiry: int, amount: int = 1) -> bool:
        taken = cache.get_many(slots := _slots(key, limit))
        free = (slot for slot in slots if slot not in taken)
        return all(
            any(cache.add(slot, time.time(), expiry) for slot in free) for _ in range(amount)
        )

    def get_moving_window(self, key: str, limit: int, expiry: int) -> tuple[float, int]:
        uses = cache.get_many(_slots(key, limit)).values()
        return min(uses, default=time.time()), len(uses)

    def _refuse(self, *args: object, **options: object) -> NoReturn:
        raise TypeError("This storage keeps moving windows only.")

    incr = get = get_expiry = check = reset = clear = _refuse


def _slots(key: str, limit: int) -> list[str]:
    return [f"{key}/{number}" for number in range(limit)]
