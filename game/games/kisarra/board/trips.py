"""Asks the rules what will come of a draft. The map and the panels share one answer."""

import math
from hashlib import blake2b
from threading import Lock

import msgspec

from game.games.kisarra.rules.forecast import Forecast, forecast
from game.games.kisarra.rules.measures import HOURS_PER_TURN
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.view import View

_MOST_KEPT = 8
_kept: dict[bytes, Forecast] = {}
_lock = Lock()


def forecast_of(view: View, draft: Orders, *, over: bool = False) -> Forecast:
    """Once the match is over, no unit is going anywhere."""
    key = blake2b(msgspec.msgpack.encode((view, draft, over))).digest()
    if (found := _kept.get(key)) is None:
        found = forecast(view, draft, only=() if over else None)
        with _lock:
            _kept[key] = found
            if len(_kept) > _MOST_KEPT:
                del _kept[next(iter(_kept))]
    return found


def turn_after(view: View, hours: float) -> int:
    return view.turn + max(0, math.ceil(hours / HOURS_PER_TURN - 1e-6) - 1)
