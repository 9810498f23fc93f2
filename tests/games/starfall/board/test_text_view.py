"""The chart in words, and the news that is read out."""

import re

import pytest

from tests.games.starfall.board.driver import FULL, STARS, Driver, fleet, words

LOOKS = [
    {},
    *({"star": star} for star in STARS),
    *({"fleet": "mine", "to": star} for star in ("near", "rival")),
    {"fleet": "theirs"},
]


def heard(fleets=(), colonies=None, **rivals_orders):
    """Every look, before a turn and after it."""
    match = Driver({"mine": fleet(cruiser=2), **dict(fleets)}, colonies, "war")
    before = [match.stage(text="", **look) for look in LOOKS]
    match.play(**rivals_orders)
    return before + [match.stage(text="", **look) for look in LOOKS]


@pytest.mark.parametrize(
    "hidden",
    [
        {"fleets": {"theirs": fleet("lost", 1, battleship=9)}},
        {"fleets": {"theirs": fleet("beyond", 1, ["rival", "near", "home"], battleship=9)}},
        {"colonies": {"lost": {"owner": 1, **FULL}}},
        {"colonies": {"rival": {"owner": 1, **FULL, "queue": ["cruiser"], "troops": 7}}},
        {
            "fleets": {
                "theirs": fleet("lost", 1, colony_ship=1),
                "wild": fleet("lost", "neutral", cruiser=3),
            }
        },
    ],
    ids=["a fleet", "a raid on its way", "a colony", "a shipyard", "a battle"],
)
def test_what_the_fog_hides_changes_no_word(hidden):
    assert heard(**hidden) == heard()


def test_a_raid_in_sight_is_read_out():
    first_look = heard({"theirs": fleet("near", 1, ["home"], battleship=9)})[len(LOOKS)]
    news = words(" ".join(re.findall(r"data-news=[^>]*>([^<]*)", first_look)))
    assert "A hostile fleet is heading for Home." in news
