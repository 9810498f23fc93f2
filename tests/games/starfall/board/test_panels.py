import re
from random import Random

import pytest

from game.boards.board import Viewpoint
from game.games.starfall.board.phrases import number
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.board.driver import FULL, Driver, fleet, stage_of, terms, words

PAGES = ("report", "colonies", "fleets", "research", "inventions", "diplomacy")


def siege(relation="war"):
    ships = {
        "mine": fleet("rival", battleship=4, transport=8),
        "theirs": fleet("rival", 1, cruiser=2),
    }
    colonies = {"rival": {"owner": 1, "troops": 3, **FULL}}
    return Driver(ships, colonies, relation, bombard=["rival"], invade=["rival"])


def phases(text):
    return re.search(r"Space combat.*garrison of [\d.]+", text)[0]


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.456, "0.46"), (12.34, "12.3"), (123456.7, "123,457"), (-1e-9, "0"), (2.5e6, "2.5M")],
)
def test_larger_numbers_get_fewer_decimals(value, text):
    assert number(value) == text


def test_the_forecast_follows_the_draft():
    driver = Driver()
    assert "Active research 10" in driver.says(star="home")
    driver.edit("colony", star="home", set="add:colony_ship")
    assert "Active research 0" in driver.says(star="home")
    assert "Colony ship in 9 turns" in driver.says(star="home")


def test_a_queued_ship_is_built_when_the_panel_says():
    driver = Driver()
    driver.edit("colony", star="home", set="add:battleship")
    assert "Battleship in 3 turns" in driver.says(star="home")
    for _ in range(3):
        assert not driver.view.fleets
        driver.play()
    assert 'aria-label="1 battleship"' in driver.stage()


def test_a_breakdown_names_research_and_quantum_bonuses():
    driver = Driver(settings={"quantum": [{"nanotechnology": 5}]}, tech={"chemistry": 2})
    assert terms(driver.stage(star="home"), "Industry") == {
        "Population": "10",
        "Staffed factories": "+ 20",
        "Chemistry": "× 1.44",
        "Nanotechnology": "× 1.1",
    }
    assert "Nanotechnology 5" in driver.says(page="research")


def test_a_route_is_previewed_and_the_draft_left_alone():
    driver = Driver({"a": fleet(cruiser=2)})
    assert "Split off: arrives in 8 turns" in driver.says(fleet="a", to="rival", cruiser=1)
    assert driver.scene(fleet="a", to="rival")["aim"]["stops"] == [("near", 4), ("rival", 8)]
    assert driver.scene(fleet="a")["aim"]["ways"]["beyond"] == (12, ["near", "rival", "beyond"])
    assert "No chain of hops" in driver.says(fleet="a", to="lost")
    assert driver.draft.moves == []


def test_the_odds_are_the_battle_that_follows_when_all_is_known():
    driver = siege()
    foreseen = phases(driver.says(star="rival"))
    driver.play()
    assert phases(driver.says()) == foreseen
    assert "Bombardment" in foreseen
    assert "You took Rival from Ben" in driver.says()


def test_at_peace_the_odds_suppose_a_war():
    assert "Odds at Rival if it came to war" in siege("peace").says(fleet="mine")
    assert "Odds" not in siege("alliance").says(fleet="mine")


def test_the_odds_of_an_invasion_show_before_the_star_is_marked():
    driver = Driver(
        {"a": fleet("near", 0, ["rival"], transport=12)}, None, "war", scouted=["rival"]
    )
    driver.play()
    driver.play()
    assert "Odds if you chose to invade in 2 turns Colony taken" in driver.says(star="rival")


def test_an_approaching_enemy_raises_a_warning_with_odds():
    driver = Driver({"raid": fleet("near", 1, ["home"], battleship=12)}, relation="war")
    assert "Enemies approaching Ben 12 Reaches Home in 4 turns" in driver.says()
    assert "Odds in 4 turns Colony destroyed" in driver.says(star="home")
    assert [star["id"] for star in driver.scene()["stars"] if star["threatened"]] == ["home"]


def test_a_fleet_that_leaves_sight_keeps_a_marker():
    driver = Driver({"spy": fleet("near", 1, ["rival"], cruiser=1)}, relation="peace")
    driver.play()
    driver.play()
    assert [(each["id"], each["seen"]) for each in driver.scene()["fleets"]] == [("spy", 2)]
    assert "Last seen in turn 2, bound for Rival" in driver.says(fleet="spy")


def test_next_idle_fleet_goes_round_those_with_nothing_to_do():
    ships = {
        "a": fleet(cruiser=1),
        "b": fleet("beyond", cruiser=1),
        "flying": fleet(waypoints=["near"], cruiser=1),
        "landing": fleet("near", colony_ship=1),
    }
    driver = Driver(ships, colonize=["near"])

    def after(**selected):
        return re.search(r'data-show="fleet=(\w+)" data-hotkey="n"', driver.stage(**selected))[1]

    assert [after(), after(fleet="b"), after(fleet="a")] == ["b", "a", "b"]


def test_the_colony_table_sorts_both_ways():
    driver = Driver(colonies={"near": {"owner": 0, **FULL}, "beyond": {"owner": 0}})

    def order(sort):
        return re.findall(r'<tr data-key="(\w+)"', driver.stage(page="colonies", sort=sort))

    assert order("nonsense") == ["beyond", "home", "near"]
    assert order("industry") == ["near", "home", "beyond"] == order("-industry")[::-1]


def test_diplomacy_says_what_the_stances_will_come_to():
    driver = Driver(relation="peace")
    driver.play(stances={"0": "alliance"})
    assert "They offer alliance" in driver.says(page="diplomacy")
    driver.edit("stance", seat=1, stance="war")
    assert "War begins as the turn ends" in driver.says(page="diplomacy")


def test_the_hint_leads_through_the_first_turn():
    driver = Driver({"a": fleet(cruiser=1)})
    assert "your idle fleet" in driver.says()
    driver.edit("send", fleet="a", to="near")
    assert "queue a colony ship" in driver.says()
    stocked = Driver(colonies={"home": {"owner": 0, "queue": ["colony_ship"]}}, supplies=30)
    assert "Supplies are piling up" in stocked.says()
    assert "Next step" not in Driver(turn=60).says()


def test_survival_shows_the_next_wave():
    assert "Next wave: 8 ships" in Driver(settings={"mode": "survival"}, turn=103).says()


def test_survival_after_a_very_short_game_hints_at_the_opening_first():
    early, late = (
        Driver({"a": fleet(cruiser=1)}, settings={"mode": "survival"}, turn=turn)
        for turn in (3, 100)
    )
    assert "your idle fleet" in early.says()
    assert "The probes are coming" in late.says()


def test_earlier_reports_can_be_read():
    driver = siege()
    driver.play()
    driver.play()
    assert "Battle at Rival" not in driver.says()
    assert "Battle at Rival" in driver.says(step=1)


def test_sent_orders_cannot_be_changed():
    viewpoint = Driver({"a": fleet(cruiser=1)}).viewpoint(editable=False)
    assert "data-send" not in stage_of(viewpoint, fleet="a", to="near")
    assert not re.search(r"<fieldset(?![^>]*disabled)", stage_of(viewpoint, star="home"))


@pytest.mark.parametrize(
    "fields",
    [
        {"fleet": "gone", "star": "\0", "page": "../x", "step": "9" * 5000, "side": "²"},
        {"fleet": "mine", "to": "nowhere"},
        {"fleet": "mine", "battleship": "-1", "via": "x"},
        {"fleet": "mine", "to": "home", "battleship": 0, "transport": 0},
    ],
)
def test_a_stale_or_senseless_query_still_draws(fields):
    assert 'id="panel"' in siege().stage(**fields)


def test_a_name_stays_text():
    driver = siege()
    driver.names[1] = "</script><i>{0}"
    driver.play()
    for fields in ({}, {"step": 1}, {"page": "diplomacy"}, {"star": "rival"}):
        assert "<i>" not in driver.stage(**fields)
    assert "</script><i>{0}" in driver.says(page="diplomacy")


@pytest.mark.parametrize(("mode", "turns"), [("normal", 70), ("survival", 12)])
def test_every_panel_draws_for_every_viewer_of_a_bot_game(mode, turns):
    rng, names = Random(1), ["Ann", "Ben", "Cat"]
    state = RULESET.start(RULESET.parse_settings({"mode": mode, "galaxy": "small"}, 3), 3, rng)
    for step in range(1, turns + 1):
        seats = RULESET.waiting_on(state)
        orders = {seat: RULESET.bot(RULESET.view(state, seat), "hard", rng) for seat in seats}
        played = RULESET.resolve(state, orders, rng)
        state = played.state
        last = step == turns or not RULESET.waiting_on(state)
        for view, report in (
            (RULESET.view(state, 0), played.reports[0]),
            (RULESET.view(state, None), played.reports[None]),
            (RULESET.unfog(state), played.record),
        ):
            playing = view.seat is not None
            draft = RULESET.default_orders(view) if playing else None
            viewpoint = Viewpoint(
                view, draft, playing, names, step, {step: report}.get, seat=view.seat
            )
            queries = [{}] * playing + last * [
                *({"page": page, "side": 1} for page in PAGES),
                *({"star": star} for star in list(view.stars)[::3]),
                *({"fleet": id_} for id_ in [*view.fleets, *view.last_seen][:12]),
            ]
            for fields in queries:
                markup = stage_of(viewpoint, **fields)
                assert not re.search(r"\b(False|True)\b|[\[{]", words(markup)), fields
        if last:
            break
