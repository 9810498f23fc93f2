import pytest
from django.urls import reverse

from game.games.hotciv.board.board import BOARD
from game.games.hotciv.rules.settings import PRESETS
from game.games.hotciv.ruleset import RULESET
from tests.games.hotciv.rules.sandbox import Game, act, move


def raw_settings(posted):
    form = BOARD.settings_form(posted)
    assert form.is_valid(), form.errors
    return BOARD.raw_settings(form.cleaned_data)


def news_of(game, order):
    before = RULESET.view(game.state, None)
    after = RULESET.view(game.play(order).state, None)
    return [BOARD.say(headline.fact) for headline in BOARD.headlines(before, after, game.report)]


@pytest.mark.parametrize("variant", PRESETS)
def test_the_form_offers_each_variant_unchanged(variant):
    assert RULESET.parse_settings(raw_settings({"variant": variant}), 2) == PRESETS[variant]


def test_the_form_overrides_an_option_even_with_a_no():
    raw = raw_settings({"variant": "semi", "unit_actions": "false", "victory": "red", "world": ""})
    assert raw == {"variant": "semi", "unit_actions": False, "victory": "red"}
    lines = dict(BOARD.describe_settings(raw))
    assert (lines["Variant"], lines["Unit actions"]) == ("SemiCiv, changed", "None")
    assert lines["Contest"].startswith("No")


@pytest.mark.parametrize("preset", BOARD.presets)
def test_each_preset_is_a_contest(preset):
    assert RULESET.terms(RULESET.parse_settings(raw_settings(BOARD.presets[preset]), 2)).contest


def test_the_lobby_shows_the_first_seat_in_red(client, platform):
    table = client.post("/tables/new/?game=hotciv", {"name": "Duel", "seats": 2}).url
    assert all("red-first" in client.get(url).text for url in (table, reverse("lobby:lobby")))


def test_the_news_tells_of_cities_and_of_a_near_win_but_not_of_moves():
    game = Game("semi", "oL oac\noS o", position={"attacks": [1, 0], "dice": [6, 1]})
    assert news_of(game, move((1, 0), (1, 1))) == []
    assert news_of(game, act((1, 1))) == ["{player} founded Ashford."]
    assert news_of(game, move((0, 0), (0, 1))) == [
        "{player} took Pelton.",
        "{player} is one won attack from victory.",
    ]


def test_the_manuals_tables_come_from_the_rules(client, db):
    page = client.get(reverse("lobby:manual", args=["hotciv"])).text
    assert "Legion</span></th><td>15</td><td>4</td><td>2</td>" in page
    assert '<th scope="row">EpsilonCiv</th><td>Yes</td>' in page


def test_the_score_sheet_gives_the_year_and_the_cause():
    summary = BOARD.score_sheet(Game("alpha").rounds(10).view).summary
    assert summary == "The game ended in 3000 BC, round 10. Red wins as the year 3000 BC arrives."
