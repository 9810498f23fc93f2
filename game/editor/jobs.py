"""The editor's rule work: plain data in and out, and no Django, so that it can run in a pool."""

from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Any

from game.engine import codec
from game.engine.errors import SetupError
from game.engine.missions.format import Mission
from game.engine.randomness import start_rng
from game.engine.ruleset import Outcome
from game.engine.sentences import sentence
from game.engine.typed_words import lettered
from game.games import ruleset_for
from game.games.missions import kit_for, player_for
from game.headless.simulation import play_out
from game.matches import jobs

MOST_PIECES = 1000
STEPS_IN_A_JOB = 4
TRIAL_LEVEL = "normal"


def look_over(game: str, mission: Mission) -> None:
    """Raises SetupError if it cannot be played."""
    for rival in mission.rivals:
        player_for(game, rival)
    ruleset, kit = ruleset_for(game), kit_for(game)
    start = jobs.start(game, mission.settings, mission.seats, mission.seed, mission.position)
    if mission.seat not in jobs.seats_in_play(game, start.state, mission.seats):
        raise SetupError("seat", sentence("the player has no part in the game at the start"))
    state = codec.unpack(start.state, ruleset.state_type)
    pieces = kit.pieces(state)
    if len(pieces) > MOST_PIECES:
        raise SetupError(
            "position", sentence("a mission starts with at most %(most)d pieces", most=MOST_PIECES)
        )


def position_in(game: str, stored: bytes) -> object:
    """With none of the words that players typed."""
    ruleset = ruleset_for(game)
    position = codec.plain(ruleset.to_position(codec.unpack(stored, ruleset.state_type)))
    return lettered(position, ruleset.typed_keys)


def play_on(
    game: str, start: Callable[[Random], Any], stored: bytes | None, seats: int, seed: int
) -> bytes | Outcome:
    """A few steps between bots. Gives the state to go on from, or the end."""
    ruleset = ruleset_for(game)
    state = codec.unpack(stored, ruleset.state_type) if stored else start(start_rng(seed))
    steps = play_out(ruleset, state, [TRIAL_LEVEL] * seats, seed, watched=False)
    for step in islice(steps, STEPS_IN_A_JOB):
        state = step.resolution.state
    return ruleset.outcome(state) or codec.pack(state)
