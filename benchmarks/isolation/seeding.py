"""Runs inside `kisarra shell`: starts the benchmark's matches."""

import json
import math
from dataclasses import replace

from benchmarks.turns import Battle, stage
from game.accounts import tokens
from game.accounts.models import User
from game.engine import codec
from game.engine.randomness import start_rng
from game.games.kisarra.rules.engineering import MAX_UNITS
from game.games.kisarra.rules.orders import MAX_ZONES
from game.games.kisarra.ruleset import RULESET
from game.matches.services.starting import prepare_opening
from tests.browser.seating import seat

SEATS, CELLS_PER_PLAYER, CORNERS = 9, 1600, 64
ZONES_LEFT_TO_A_BOT = 50
DUEL = {"players": ["Ann", "Ben"], "position": None, "rules": {}}


def zones(count: int) -> dict[str, list[tuple[float, float]]]:
    turns = [math.tau * corner / CORNERS for corner in range(CORNERS)]
    ring = [(round(99 + 80 * math.cos(a), 1), round(99 + 80 * math.sin(a), 1)) for a in turns]
    return {f"zone {number}": ring for number in range(count)}


def flanks(matches: int) -> None:
    print(json.dumps([seat(DUEL | {"game": "flanks", "settings": {}}) for _ in range(matches)]))


def heaviest() -> None:
    """The most seats on the largest map, each with all the units and zones that it may have."""
    position = RULESET.to_position(stage(Battle(SEATS * MAX_UNITS, SEATS, CELLS_PER_PLAYER, 1), 1))
    assert isinstance(position, dict)
    for player in position["players"]:
        player["zones"] |= zones(MAX_ZONES - ZONES_LEFT_TO_A_BOT)
    opening = prepare_opening("kisarra", {"cells_per_player": CELLS_PER_PLAYER}, SEATS)
    settings = RULESET.parse_settings(opening.settings, SEATS)
    state = RULESET.from_position(settings, SEATS, codec.plain(position), start_rng(1))
    opening = replace(opening, result=replace(opening.result, state=codec.pack(state)))
    print(json.dumps(seat({"players": ["hard"] * SEATS, "rules": {}}, opening)))


def zoned(turns: int) -> None:
    match = seat(DUEL | {"game": "kisarra", "settings": {"turns": turns}})
    ann = User.objects.get(seats__match=match["path"].split("/")[2], seats__number=0)
    print(json.dumps(match | {"token": tokens.issue(ann, "Zones"), "zones": zones(MAX_ZONES)}))
