"""Asks the rules what will come of a draft. The map and the panels share one answer."""

import math
from hashlib import sha256
from threading import Lock

import msgspec
from cachetools import LRUCache, cached

from game.games.kisarra.rules.forecast import Forecast, forecast
from game.games.kisarra.rules.measures import HOURS_PER_TURN
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.view import View

_KEPT_BYTES = 32 * 2**20
# What Python takes for each byte of an outlook's MessagePack, which is mostly points.
_GROWTH = 8


def _digest(view: View, draft: Orders, *, over: bool = False) -> bytes:
    return sha256(msgspec.msgpack.encode((view, draft, over))).digest()


def _bytes_of(found: Forecast) -> int:
    return found.km_to_source.nbytes + _GROWTH * len(msgspec.msgpack.encode(found.outlooks))


@cached(LRUCache(_KEPT_BYTES, _bytes_of), key=_digest, lock=Lock())
def forecast_of(view: View, draft: Orders, *, over: bool = False) -> Forecast:
    """Once the match is over, no unit is going anywhere."""
    return forecast(view, draft, only=() if over else None)


def turn_after(view: View, hours: float) -> int:
    return view.turn + max(0, math.ceil(hours / HOURS_PER_TURN - 1e-6) - 1)
