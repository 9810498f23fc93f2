"""What the contract suite needs to know about HotCiv."""

from game.games.hotciv.rules.settings import DEFAULT_VARIANT, PRESETS

SETTINGS = {}
VARIANTS = {name: {"variant": name} for name in PRESETS if name != DEFAULT_VARIANT}


def change_hidden(state, seat, rng):
    state.dice.append(rng.randint(1, 6))
