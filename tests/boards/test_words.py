"""The smaller games' boards, drawn and as text, all through a match and in another language."""

import re
from html import unescape
from itertools import islice
from random import Random

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string

from game.boards.bearings import bearing, offset, runs
from game.boards.board import STAGE, Viewpoint
from game.boards.phrases import translated
from game.engine.errors import OrdersError
from game.games import ruleset_for
from game.games.boards import board_for
from game.games.hotciv.board.phrases import city_name
from game.games.hotciv.board.settings_form import VARIANTS
from game.games.starfall.rules.naming import CONSTELLATIONS, LETTERS
from game.headless.simulation import play_out
from tests.pseudo_locale import CODE, unmarked

PLAYERS = ["Ann", "Bob"]
NAMES = [
    *PLAYERS,
    *LETTERS,
    *CONSTELLATIONS,
    *(title for title, _ in VARIANTS.values()),
    *(city_name((row, column)) for row in range(16) for column in range(16)),
    "Three Flanks Shapes II III",
]
MATCHES = {
    "starfall": ({"galaxy": "small", "turn_limit": 60}, 15),
    "hotciv": ({}, 40),
    "flanks": ({"turns": 10}, 3),
    "shapes": ({"rounds": 15}, 50),
}
"""The settings, and how many steps lie between two looks."""
LOOKS_AT_A_STEP = 8


def stage(game, viewpoint, query):
    part = board_for(game).panels[STAGE]
    context = {**part.context(viewpoint, QueryDict(query)), "viewpoint": viewpoint}
    return render_to_string(part.template, context)


def offered(html, *kinds):
    return {unescape(it) for it in re.findall(rf'data-(?:{"|".join(kinds)})="([^"]+)"', html)}


def viewpoints(game):
    """Seat 0's at intervals, and at the end."""
    ruleset, (settings, interval) = ruleset_for(game), MATCHES[game]
    state = ruleset.start(ruleset.parse_settings(settings, 2), 2, Random(1))
    steps = [step.resolution for step in islice(play_out(ruleset, state, ["normal"] * 2, 1), 400)]
    states = [state, *(step.state for step in steps)]
    for played in (*range(0, len(steps), interval), len(steps)):
        view, awaited = ruleset.view(states[played], 0), ruleset.waiting_on(states[played])
        draft = ruleset.default_orders(view) if 0 in awaited else None
        yield Viewpoint(
            view,
            draft,
            0 in awaited,
            PLAYERS,
            played,
            lambda step: steps[step - 1].reports[0],
            seat=0,
            over=not awaited,
        )


def refusals(game, viewpoint, html):
    for fields in sorted(offered(html, "play")):
        try:
            raw = board_for(game).edit(viewpoint.view, viewpoint.draft, QueryDict(fields))
            ruleset_for(game).parse_orders(viewpoint.view, raw)
        except OrdersError as error:
            yield translated(error)


@pytest.mark.parametrize("game", MATCHES)
def test_no_panel_of_a_played_match_has_unmarked_text(pseudo, game):
    rng, found = Random(1), set()
    for viewpoint in viewpoints(game):
        seen, waiting = set(), {""}
        while waiting and len(seen) < LOOKS_AT_A_STEP:
            seen.add(query := rng.choice(sorted(waiting)))
            html = stage(game, viewpoint, query + "&text=" * (len(seen) % 2))
            found.update(unmarked(html + " ".join(refusals(game, viewpoint, html)), NAMES))
            waiting = (waiting | offered(html, "show", "then")) - seen
    sheet = board_for(game).score_sheet(viewpoint.view)
    found.update(unmarked(" ".join([sheet.summary, *sheet.headings, *sheet.rows[0]]), NAMES))
    assert sorted(found) == []


@pytest.mark.parametrize("game", MATCHES)
def test_the_manual_and_the_settings_have_no_unmarked_text(pseudo, client, db, game):
    board = board_for(game)
    manual = client.get(f"/games/{game}/", headers={"Accept-Language": CODE}).text
    lines = " ".join(f"<p>{label}: {value}</p>" for label, value in board.describe_settings({}))
    article = re.search(r"(?s)<article>.*</article>", manual)[0]
    assert unmarked(f"{article} {board.settings_form()} {lines} {board.blurb}", NAMES) == []


@pytest.mark.parametrize("game", ["hotciv", "flanks", "shapes"])
def test_the_text_view_offers_every_order_that_the_map_does(game):
    compared = 0
    for viewpoint in islice((each for each in viewpoints(game) if each.editable), 3):
        for query in sorted(offered(stage(game, viewpoint, ""), "show"))[:LOOKS_AT_A_STEP]:
            drawn, told = (stage(game, viewpoint, query + text) for text in ("", "&text="))
            for fields in offered(drawn, "play", "edit") - offered(told, "play", "edit"):
                assert any(refusals(game, viewpoint, f'data-play="{fields}"')), fields
            compared += len(offered(told, "play", "edit"))
    assert compared > 5


def test_places_are_told_by_the_compass():
    assert [bearing(0, -1), bearing(3, 2.5), bearing(-5, 1)] == ["north", "south-east", "west"]
    assert [offset((4, 4), to) for to in ((2, 7), (4, 3), (4, 4))] == [
        "2 north, 3 east",
        "1 west",
        "",
    ]
    assert runs(["sea", "sea", "hills", "sea"]) == "0–1 sea, 2 hills, 3 sea"
