"""Several parts of a board in one request."""

import pytest

from game.matches import selectors

PARTS = ["panels/units/", "scene/", "panels/news/?turn=", "panels/status/"]


def together(tab, *parts):
    return tab.client.get(f"{tab.url}parts/", {"part": parts})


def test_each_player_gets_just_what_the_parts_own_addresses_give(start_match):
    match, ann, ben = start_match("Ann", "Ben", game="kisarra")
    ann.edit(do="draw_zone", name="Lookout", corner=["50,50", "90,50", "90,90"])
    unit = next(iter(selectors.view_of(match.seats.get(number=0)).own_units))
    for tab in (ann, ben):
        parts = [*PARTS, f"panels/selection/?units={unit}"]
        answer = together(tab, *parts)
        assert answer.json() == [tab.get(part).content.decode() for part in parts]
        assert answer["Match-Moment"] == tab.get("scene/")["Match-Moment"]
        assert (b"Lookout" in answer.content) == (tab is ann)


@pytest.mark.parametrize(
    ("parts", "status"),
    [(["scene/", "panels/none/"], 404), (["replays/1/"], 404), (["scene/", "scene/?again"], 400)],
)
def test_an_unknown_or_repeated_part_is_refused(start_match, parts, status):
    _, ann = start_match("Ann", "easy")
    assert together(ann, *parts).status_code == status
