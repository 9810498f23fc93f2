"""What Safari would leave undone in silence."""

import re

import pytest

from game import games

FOLDERS = dict(zip(games.GAMES, games.folders("static"), strict=True))


def sources(game, suffix):
    return {path.name: path.read_text() for path in FOLDERS[game].rglob(f"*.{suffix}")}


@pytest.mark.parametrize("game", FOLDERS)
def test_no_look_depends_on_a_filter_and_user_select_has_its_prefix(game):
    sheets = sources(game, "css")
    assert sheets
    for name, text in sheets.items():
        assert not re.search(r"\sfilter:", text), name
        assert text.count(" user-select:") == text.count("-webkit-user-select:"), name
    for name, text in sources(game, "js").items():
        assert not re.search(r"\.filter = ", text), name
