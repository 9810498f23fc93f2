"""Starfall, HotCiv, Three Flanks and Shapes on a phone with its bars showing."""

import pytest
from playwright.sync_api import expect

from tests import pseudo_locale
from tests.boards.test_words import NAMES
from tests.browser.staging import Staged
from tests.games.hotciv.rules import sandbox as hotciv
from tests.games.shapes.rules import sandbox as shapes
from tests.games.starfall.board.driver import FULL, STARS, fleet

SCREENS = [(390, 664), (320, 568)]
SHOW = """(query) => {
  const button = document.getElementById("stage").appendChild(document.createElement("button"));
  button.dataset.show = query;
  button.click();
  button.remove();
}"""
# The colonies' table is wider than any phone, and scrolls inside its `.scroller`.
CUT_OFF = """(root) => [...document.querySelectorAll(`${root} *`)]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .filter((each) => !each.closest("svg, .scroller, .visually-hidden"))
  .filter((each) => {
    const { left, right, width } = each.getBoundingClientRect();
    const frame = each.parentElement.closest(`.card, .box, ${root}`).getBoundingClientRect();
    return width > 1 && (left < frame.left - 1 || right > Math.min(frame.right, innerWidth) + 1);
  })
  .map((each) => `${each.tagName}.${each.className}: ${each.textContent.trim().slice(0, 30)}`)"""
BOARDS = {
    "starfall": (
        {
            "stars": STARS,
            "colonies": {
                "home": {"owner": 0, "queue": ["battleship", "colony_ship"], **FULL},
                "rival": {"owner": 1, "troops": 9, **FULL},
            },
            "fleets": {
                "a": fleet("rival", battleship=4, transport=2, colony_ship=1),
                "b": fleet("rival", 1, destroyer=1),
            },
            "players": [
                {"relations": {"1": "war"}, "invade": ["rival"]},
                {"relations": {"0": "war"}},
            ],
        },
        "#panel",
        [
            *("star=home", "star=rival", "fleet=a", "fleet=a&to=near"),
            *(f"page={name}" for name in ("colonies", "research", "inventions", "diplomacy")),
        ],
    ),
    "hotciv": (
        hotciv.drawn("oC oL oa o oc\nf  oS oA  o o"),
        ".stage-side",
        ["cell=0,1", "cell=1,1", "cell=0,0"],
    ),
    "flanks": (
        {
            "clouds": [],
            "troops": [
                {"A2": [10, 0, 0], "B2": [1300, 24, 120], "C2": [200, 0, 0]},
                {"E2": [10, 0, 0], "B2": [900, 12, 40], "C2": [50, 0, 0]},
            ],
        },
        ".stage-side",
        ["", "at_step=0&region=A2"],
    ),
    "shapes": (
        shapes.drawn(". . . . .\n. H . T3 t2\n. . K . ~\nT2 h T3", points=[12, 0]),
        ".stage-side",
        ["cell=1,1", "cell=1,3"],
    ),
}


@pytest.mark.parametrize("game", BOARDS)
def test_nothing_is_unmarked_or_cut_off_at_the_side(server, new_page, unmarked_text, game):
    position, cards, queries = BOARDS[game]
    match = Staged(server, game, ["Ann", "Bartholomew"], position=position)
    page = match.open(new_page(*SCREENS[0], touch=True, language=pseudo_locale.CODE))
    own_words = page.locator("#match-seats bdi").all_text_contents()
    own_words += [page.locator("#match").get_attribute("data-name"), *NAMES]
    own_words += [star["name"] for star in STARS.values()]
    for query in queries:
        page.evaluate(SHOW, query)
        expect(page.locator("#stage")).not_to_have_attribute("aria-busy", "true")
        assert unmarked_text(page, *own_words) == [], query
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(CUT_OFF, cards) == [], (query, width)
            assert page.evaluate("document.documentElement.scrollWidth") == width


def test_starfall_s_tools_keep_clear_of_undo_and_redo(server, new_page):
    match = Staged(server, "starfall", ["Ann", "Bob"], position=BOARDS["starfall"][0])
    page = match.open(new_page(*SCREENS[1], touch=True))
    page.evaluate(SHOW, "star=home")
    expect(page.get_by_role("table", name="Forecast")).to_be_visible()
    status, tools = (page.locator(each).bounding_box() for each in ("#status", "#chart-tools"))
    assert status["y"] + status["height"] <= tools["y"]
