"""Seats that play together. A game that has them takes the setting `teams`."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from random import Random
from typing import Any

from msgspec import UNSET, UnsetType

from game.engine.errors import SetupError
from game.engine.sentences import sentence

SETTING = "teams"

Team = tuple[int, ...]
Teams = tuple[Team, ...]
"""Empty when everyone plays alone."""
TeamsSetting = Teams | UnsetType | None
"""Unset without teams, and then absent from what is stored."""


def checked(teams: TeamsSetting, seats: int) -> TeamsSetting:
    if not teams:
        return UNSET
    if sorted(seat for team in teams for seat in team) != list(range(seats)):
        raise SetupError(
            "settings.teams",
            sentence("must name each of the seats 0 to %(last)d once", last=seats - 1),
        )
    if len(teams) < 2 or not all(teams):
        raise SetupError("settings.teams", sentence("needs at least 2 teams, each with a seat"))
    return teams


def teams_in(settings: Mapping[str, Any]) -> Teams:
    """From the JSON of parsed settings."""
    return tuple(tuple(team) for team in settings.get(SETTING) or ())


def in_blocks(seats: int, count: int) -> Teams:
    """As even as can be, and the larger teams come first."""
    ends = (math.ceil(n * seats / count) for n in range(count + 1))
    return tuple(tuple(range(first, end)) for first, end in pairwise(ends))


def number_of(teams: Teams, seat: int) -> int | None:
    return next((number for number, team in enumerate(teams) if seat in team), None)


def team_of(teams: TeamsSetting, seat: int) -> Team:
    """Without teams, the seat alone."""
    return next((team for team in teams or () if seat in team), (seat,))


def partners_of(teams: TeamsSetting, seat: int | None) -> list[int]:
    return [] if seat is None else sorted(set(team_of(teams, seat)) - {seat})


def side_by_side(teams: Teams, places: Sequence[tuple[float, float]], rng: Random) -> list[int]:
    """By seat, the index of its place. Each team gets a run of them, round their middle."""
    x, y = (sum(along) / len(places) for along in zip(*places, strict=True))
    ring = sorted(range(len(places)), key=lambda n: math.atan2(places[n][1] - y, places[n][0] - x))
    queue = [seat for team in rng.sample(teams, len(teams)) for seat in rng.sample(team, len(team))]
    deals = [
        [ring[(first + queue.index(seat)) % len(ring)] for seat in range(len(ring))]
        for first in rng.sample(ring, len(ring))
    ]

    def spread(deal: list[int]) -> float:
        pairs = (pair for team in teams for pair in combinations(team, 2))
        return round(sum(math.dist(places[deal[a]], places[deal[b]]) for a, b in pairs), 6)

    return min(deals, key=spread)
