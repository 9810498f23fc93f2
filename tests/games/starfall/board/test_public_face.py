from typing import get_args

import pytest

from game.games.starfall.board.board import BOARD
from game.games.starfall.board.headlines import headline
from game.games.starfall.rules.events import News, Topic
from game.games.starfall.ruleset import RULESET
from game.matches.services.seats import resign_everywhere
from tests.games.starfall.board.driver import Driver, fleet, words


@pytest.mark.parametrize("preset", BOARD.presets)
def test_each_preset_is_a_valid_choice(preset):
    form = BOARD.settings_form(BOARD.presets[preset])
    assert form.is_valid()
    raw = BOARD.raw_settings(form.cleaned_data)
    limit = RULESET.parse_settings(raw, 2).turn_limit
    assert dict(BOARD.describe_settings(raw))["Turn limit"] == str(limit)


def test_a_blank_turn_limit_means_none():
    form = BOARD.settings_form({"mode": "normal", "turn_limit": ""})
    assert form.is_valid()
    raw = BOARD.raw_settings(form.cleaned_data)
    assert raw == {"mode": "normal", "turn_limit": None}
    assert RULESET.parse_settings(raw, 2).turn_limit is None


def test_the_survival_preset_seats_one_and_conquest_refuses_that_at_the_seats_field(
    client, platform
):
    page = client.get("/tables/new/?game=starfall&preset=Survival")
    assert page.context["form"]["seats"].value() == 1
    page = client.post("/tables/new/?game=starfall", {"name": "Alone", "seats": 1})
    assert page.context["form"].errors == {
        "seats": ["Only survival can be played alone; add a second player."]
    }


def test_a_run_that_ends_alone_is_not_called_a_win(start_match, worker):
    match, ann = start_match("Ann", game="starfall", mode="survival", galaxy="small")
    resign_everywhere(match.seats.get().user)
    page = ann.client.get(match.get_absolute_url()).text
    assert "The run is over" in page
    assert "You win" not in page


def test_every_topic_has_its_own_words():
    view, topics = Driver().view, get_args(Topic)
    texts = {BOARD.say(headline(view, News(1, topic, 1, "near", 3)).fact) for topic in topics}
    assert len(texts) == len(topics)


def test_a_defeat_is_news_and_goes_on_the_score_sheet():
    driver = Driver({"a": fleet("rival", battleship=20)}, relation="war", bombard=["rival"])
    before = RULESET.view(driver.state, None)
    driver.play()
    after = RULESET.view(driver.state, None)
    [news] = BOARD.headlines(before, after, driver.report(None))
    assert (news.topic, news.seat, "{player}" in BOARD.say(news.fact)) == ("defeat", 1, True)
    assert BOARD.score_sheet(after).rows == [("Survived",), ("Fell in turn 1",)]
    assert BOARD.score_sheet(after).summary == "The game lasted 1 turn."


def reasons(driver, turns):
    found = []
    for _ in range(turns):
        driver.play()
        why = BOARD.interruption(driver.view, driver.report())
        found.append(BOARD.say(why) if why else "")
    return found


def test_ending_turns_stops_for_a_level_and_an_arrival():
    driver = Driver({"a": fleet(waypoints=["near"], cruiser=1)}, relation="peace")
    assert reasons(driver, 4) == [
        "The queue at Home is empty.",
        "",
        "Chemistry has reached level 1.",
        "1 cruiser reached Near.",
    ]


def test_ending_turns_goes_on_past_ships_that_reach_a_rally_point():
    driver = Driver(
        {"a": fleet(waypoints=["near"], cruiser=1)}, None, "peace", rally_points=["near"]
    )
    assert reasons(driver, 4)[-1] == ""


def test_ending_turns_stops_for_an_enemy_on_its_way():
    driver = Driver({"raid": fleet("near", 1, ["home"], cruiser=1)}, relation="war")
    assert reasons(driver, 1) == ["A hostile fleet is heading for Home."]


@pytest.mark.django_db
def test_the_manual_has_every_figure_that_it_names(client, settings):
    engine = settings.TEMPLATES[0]
    options = engine["OPTIONS"] | {"string_if_invalid": "MISSING"}
    settings.TEMPLATES = [engine | {"OPTIONS": options}]
    page = client.get("/games/starfall/").text
    text = words(page[page.index("<article>") : page.index("</article>")])
    assert "MISSING" not in text
    assert "Colony ship 250" in text
    assert "Zoning 4 Factories cost ×0.35 Mathematics 10 and Sociology 8" in text
