"""What an organizer may choose."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.sentences import sentence

SEATS = range(2, 5)
FEWEST_ROUNDS, MOST_ROUNDS = 10, 100


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=FEWEST_ROUNDS, le=MOST_ROUNDS)] = 40


def parse_settings(raw: object, seats: int) -> Settings:
    if seats not in SEATS:
        raise SetupError(
            "players",
            sentence(
                "Shapes is for %(fewest)s to %(most)s players", fewest=SEATS[0], most=SEATS[-1]
            ),
        )
    return parse(raw, Settings, SetupError, "settings")
