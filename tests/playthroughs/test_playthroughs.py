"""After a change of rules, `python -m tests.playthroughs` rewrites the files. Read their diff."""

import pytest

from game.games import GAMES
from tests.playthroughs.text import FOLDER, read, write

PATHS = sorted(FOLDER.glob("*.txt"))


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_recorded_orders_play_as_written(path):
    text = path.read_text()
    assert write(*read(text)).splitlines() == text.splitlines()


def test_every_game_has_playthroughs():
    assert {read(path.read_text())[0]["game"] for path in PATHS} == set(GAMES)
