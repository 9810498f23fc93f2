"""Each registered game's missions: the files in its `missions` folder, and the kit beside them."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module, resources
from pathlib import Path
from random import Random
from typing import Any

from game import games
from game.engine.errors import SetupError
from game.engine.jsonfile import MIB, read_json
from game.engine.missions.format import Mission, read
from game.engine.missions.survey import AnyMissionKit
from game.engine.ruleset import BOT_LEVELS
from game.engine.sentences import sentence

IDLE = "idle"
"""The rival that sends the default orders."""


def kit_for(game: str) -> AnyMissionKit:
    kit: AnyMissionKit = import_module(f"{games.GAMES[game]}.missions.kit").KIT
    return kit


def player_for(game: str, name: str) -> Callable[[Any, Random], object]:
    """A bot of this level, or a mission's rival of this name. Raises SetupError."""
    ruleset = games.ruleset_for(game)
    if name in BOT_LEVELS:
        return ruleset.player(name)
    if name == IDLE:
        return lambda view, rng: ruleset.default_orders(view)
    rivals = kit_for(game).rivals
    if name not in rivals:
        choices = ", ".join([*BOT_LEVELS, IDLE, *rivals])
        raise SetupError(
            "rivals",
            sentence(
                "unknown rival %(name)r; choose from %(choices)s", name=name[:40], choices=choices
            ),
        )
    return rivals[name]


@cache
def campaign_of(game: str) -> Mapping[str, Mission]:
    """In order, by name. `03-the-pass.json` is `the-pass`, so medals outlast a new order."""
    files = sorted(_folder(game).glob("[0-9]*.json"))
    return {file.stem.partition("-")[2]: read(read_json(file, MIB)) for file in files}


@cache
def daily_of(game: str) -> Mission | None:
    """Each of the game's days gives it a new seed."""
    file = _folder(game) / "daily.json"
    return read(read_json(file, MIB)) if file.exists() else None


def daily_draw(game: str, seed: int) -> dict[str, object]:
    """The keys of the daily challenge that differ from day to day."""
    deal = kit_for(game).deal
    return {"seed": seed, "position": deal(Random(seed))} if deal else {"seed": seed}


def _folder(game: str) -> Path:
    return Path(str(resources.files(games.GAMES[game]) / "missions"))
