"""What an organizer may choose."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.sentences import sentence
from game.games.flanks.rules.regions import SEATS

FEWEST_TURNS, MOST_TURNS = 4, 60
MOST_CLOUDS = 12


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    turns: Annotated[int, Meta(ge=FEWEST_TURNS, le=MOST_TURNS)] = 20
    clouds: Annotated[int, Meta(ge=0, le=MOST_CLOUDS)] = 4


def parse_settings(raw: object, seats: int) -> Settings:
    if seats != len(SEATS):
        raise SetupError(
            "players",
            sentence(
                "Three Flanks is for %(needed)s players, not %(seats)s",
                needed=len(SEATS),
                seats=seats,
            ),
        )
    return parse(raw, Settings, SetupError, "settings")
