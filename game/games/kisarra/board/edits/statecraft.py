"""Changes to peace, war and surrender."""

from typing import Literal

from msgspec.structs import replace

from game.games.kisarra.board.edits.posted import Posted
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.view import View

_STANCES: tuple[Literal["peace", "war"], ...] = ("peace", "war")


def diplomacy(view: View, draft: Orders, posted: Posted) -> Orders:
    seat = posted.whole("seat", 0, view.seats - 1)
    stances = {other: stance for other, stance in draft.diplomacy.items() if other != seat}
    if posted.has("stance"):
        stances[seat] = posted.choice("stance", _STANCES)
    return replace(draft, diplomacy=stances)


def surrender(view: View, draft: Orders, posted: Posted) -> Orders:
    return replace(draft, surrender=posted.switch("surrender"))
