"""What an organizer chooses before a match."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.ruleset import Terms
from game.engine.sentences import sentence
from game.engine.teams import TeamsSetting, checked
from game.quantum import QuantumLevels

Mode = Literal["normal", "survival"]
Galaxy = Literal["small", "medium", "large"]

SEATS = range(1, 9)
"""Only survival can be played alone."""
STARS_PER_WEDGE: dict[Galaxy, int] = {"small": 8, "medium": 12, "large": 18}
LONGEST_TURN_LIMIT = 1000


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = "normal"
    galaxy: Galaxy = "medium"
    turn_limit: Annotated[int, Meta(ge=1, le=LONGEST_TURN_LIMIT)] | None = 200
    """Always None in survival."""
    quantum: Annotated[list[QuantumLevels], Meta(max_length=SEATS[-1])] = []
    """By seat. Seats past the end of the list have no levels."""
    teams: TeamsSetting = UNSET

    def levels_of(self, seat: int) -> QuantumLevels:
        return self.quantum[seat] if seat < len(self.quantum) else {}


def parse_settings(raw: object, seats: int) -> Settings:
    if seats not in SEATS:
        raise SetupError(
            "players",
            sentence(
                "Starfall takes 2 to %(most)s players (survival from 1), not %(seats)s",
                most=SEATS[-1],
                seats=seats,
            ),
        )
    settings = parse(raw, Settings, SetupError, "settings")
    if len(settings.quantum) > seats:
        raise SetupError(
            "settings.quantum",
            sentence(
                "there are levels for %(quantum)s of %(seats)s seats",
                quantum=len(settings.quantum),
                seats=seats,
            ),
        )
    settings = replace(settings, teams=checked(settings.teams, seats))
    if settings.mode == "survival":
        if settings.teams:
            raise SetupError(
                "settings.teams", sentence("survival has no teams, since everyone starts allied")
            )
        return replace(settings, turn_limit=None)
    if seats == 1:
        raise SetupError(
            "players", sentence("only survival can be played alone; add a second player")
        )
    return settings


def terms(settings: Settings) -> Terms:
    if settings.mode == "survival":
        return Terms(perks="always", endless=True)
    return Terms(perks="optional")
