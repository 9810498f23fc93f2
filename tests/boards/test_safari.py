"""What Safari would leave undone in silence."""

import re
from pathlib import Path

import pytest

BOARDS = Path(__file__).parents[2] / "static" / "boards"
GAMES = ("starfall", "hotciv", "flanks", "shapes")


def sources(game, suffix):
    return {path.name: path.read_text() for path in (BOARDS / game).rglob(f"*.{suffix}")}


@pytest.mark.parametrize("game", GAMES)
def test_no_look_depends_on_a_filter_and_user_select_has_its_prefix(game):
    sheets = sources(game, "css")
    assert sheets
    for name, text in sheets.items():
        assert not re.search(r"\sfilter:", text), name
        assert text.count(" user-select:") == text.count("-webkit-user-select:"), name
    for name, text in sources(game, "js").items():
        assert not re.search(r"\.filter = ", text), name
