"""What an organizer chooses before a match."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from game.engine.errors import SetupError
from game.engine.parsing import parse
from game.engine.ruleset import Terms
from game.engine.sentences import sentence
from game.engine.teams import TeamsSetting, checked
from game.games.kisarra.rules.mapfile import read_map
from game.games.kisarra.rules.projects import Project, Tree
from game.quantum import QuantumLevels

SEATS = range(2, 10)


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    turns: Annotated[int, Meta(ge=1, le=500)] = 40
    """When left out, `suggested_turns` of the number of seats."""
    frag_factor_max: Annotated[float, Meta(ge=0, le=10)] = 1.5
    frag_factor_min: Annotated[float, Meta(ge=0, le=10)] = 0.7
    default_sight_range: Annotated[float, Meta(ge=10, le=200)] = 37.5
    supplies_per_betirium: Annotated[float, Meta(ge=1, le=100)] = 15.0
    cells_per_player: Annotated[int, Meta(ge=150, le=1600)] = 250
    richness: Annotated[float, Meta(ge=0.5, le=5)] = 2.0
    map: dict[str, Any] | None = None
    """A map file's object. It is secret, so a state's and a view's settings hold None."""
    rich_fields: bool = True
    diplomacy: bool = True
    surrender_forfeits: bool = True
    open_scores: bool = False
    found: tuple[Project, ...] = ("scout_bike",)
    completed: tuple[Project, ...] = ("harvester",)
    tree: Tree = "standard"
    quantum: tuple[QuantumLevels, ...] = ()
    """By seat, or empty. Each player knows only their own, so a view's settings hold none."""
    teams: TeamsSetting = UNSET


def suggested_turns(seats: int) -> int:
    return round((40 + 3 * (seats - 2)) / 5) * 5


def parse_settings(raw: object, seats: int) -> Settings:
    if seats not in SEATS:
        raise SetupError(
            "players",
            sentence(
                "Kisarra takes %(fewest)d to %(most)d players, not %(seats)d",
                fewest=SEATS[0],
                most=SEATS[-1],
                seats=seats,
            ),
        )
    settings = parse(raw, Settings, SetupError, "settings")
    if settings.frag_factor_min > settings.frag_factor_max:
        raise SetupError(
            "settings.frag_factor_min",
            f"the lowest frag factor ({settings.frag_factor_min:g}) is above "
            f"the highest ({settings.frag_factor_max:g})",
        )
    if len(settings.quantum) not in (0, seats):
        raise SetupError("settings.quantum", f"needs the levels of each of the {seats} players")
    settings = replace(settings, teams=checked(settings.teams, seats))
    if settings.map is not None:
        read_map(settings.map, seats, "settings.map")
    if isinstance(raw, dict) and "turns" not in raw:
        return replace(settings, turns=suggested_turns(seats))
    return settings


def terms(settings: Settings) -> Terms:
    return Terms(perks="optional", when_rated={"surrender_forfeits": True})
