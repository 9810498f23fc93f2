import re
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest
from django.test import Client

from game.engine.codec import pack, plain, unpack
from game.games.flanks.board.board import BOARD
from game.games.flanks.board.tags import Box
from game.games.flanks.rules.regions import REGIONS
from game.games.flanks.ruleset import RULESET
from tests.games.flanks.board.driver import Driver
from tests.games.flanks.contract import change_hidden
from tests.games.flanks.rules.field import Draws, Field, deployed


def worked_battle():
    field = Field("C2 300/10/20", "C2 400/0/8", owners={"C2": 1})
    west, east = deployed("C2", "0/0/20 0/10/0 300/0/0"), deployed("C2", "400/0/0 0/0/8 -")
    return field.play(west, east, Draws(40, 25))


@pytest.mark.parametrize(
    ("east", "told"), [("100/0/0", "so it went by lot"), ("101/0/0", "kept the larger share")]
)
def test_the_report_says_what_decided_a_close_battle(east, told):
    field = Field("C1 100/0/0", f"C1 {east}")
    field.play(deployed("C1", "100/0/0 - -", 90), deployed("C1", f"{east} - -", 90))
    assert told in Driver(field).text()


def test_a_chosen_region_offers_each_neighbour_with_its_march_time():
    stage = Driver(Field()).stage("region=B3")
    assert "March to B4, 3 turns" in stage
    assert "March to A2, 1 turn," in stage
    assert stage.count('aria-label="March to ') == 6


def test_a_selection_from_an_earlier_step_orders_nothing():
    assert Driver(Field().play()).offered_edits("at_step=0&region=B3") == []


def test_a_march_shows_as_an_arrow_with_its_arrival_turn_to_both_sides():
    field = Field().play("B3 B4 0/0/18")
    assert all("0/0/18 T3" in Driver(field, seat).text() for seat in (0, 1, None))


def test_the_labels_of_converging_marches_do_not_cover_each_other():
    west, east = "B2 C3 500/12/14, B3 C3 350/8/18", "D2 C3 350/8/18, D3 C3 500/12/14"
    marches = Driver(Field().play(west, east)).stage().split('<g class="march ')[1:]
    tags = []
    for march in marches:
        x, y = map(int, re.search(r"translate\((\S+) (\S+)\)", march).groups())
        drawn = re.findall(r'<rect x="(\S+)" y="(\S+)" width="(\d+)" height="18"', march)[:2]
        for left, top, width in (map(int, each) for each in drawn):
            tags.append(Box(x + left + width / 2, y + top + 9, width, 18))
    assert len(tags) == 8
    assert [pair for pair in combinations(tags, 2) if Box.overlap(*pair)] == []


@pytest.mark.parametrize(("clouds", "warned"), [([], True), (["C2"], False)])
def test_an_oncoming_march_is_weighed_against_ones_own_only_if_it_is_seen(clouds, warned):
    field = Field("B1 300/0/0", "C2 0/0/14", clouds=clouds).play("", "C2 B1 0/0/14")
    text = Driver(field).edit("do=send&from=B1&to=C2").text("region=B1&to=C2")
    assert ("with 3500 health against your 3000" in text) == warned


def test_a_march_too_slow_for_the_last_turn_says_so():
    driver = Driver(Field(turn=20)).edit("do=send&from=B3&to=B4")
    assert "Arrives after the game ends" in driver.text("region=B3&to=B4")


@pytest.mark.parametrize(
    ("east", "warning"),
    [("", "headquarters is unguarded"), ("B2 0/1/0", "can strike your headquarters from B2")],
)
def test_a_headquarters_at_risk_is_pointed_out(east, warning):
    assert "notice" not in Driver(Field()).stage()
    assert warning in Driver(Field("", east)).edit("do=send&from=A2&to=A1").text()


def test_the_deployment_table_names_ground_sizes_and_the_enemy():
    driver = Driver(Field("C2 700/0/20", "C2 400/0/8", owners={"C2": 1}))
    text = driver.edit("do=place&battle=C2&arm=infantry&flank=left&count=690").text()
    for words in (
        "You attack C2 ",
        "Against II 400 infantry • 8 armor",
        "Centre River 40%",
        "Battalion −13% Only 600 fire at once",
        "None −13%",
        "Patrol +22%",
        "Patrol −15%",
        "fall back to B2",
    ):
        assert words in text


def test_the_deployment_table_shows_no_count_under_a_cloud():
    text = Driver(Field("C2 700/0/20", "C2 437/0/8", clouds=["C2"])).text()
    assert "Against Hidden by cloud" in text
    assert "437" not in text


def test_the_report_has_a_frame_for_each_round_and_the_toll():
    driver = Driver(worked_battle())
    assert driver.stage().count('class="frame ') == 3
    for words in (
        "−192",
        "5% left: 26 infantry; centre: no troops",
        "You won C2. The loser broke in round 2.",
        "400/0/8 26/0/0 119/0/2 (25%)",
        "fell back from C2 to D2 with 119 infantry and 2 armor.",
    ):
        assert words in driver.text()


def test_an_earlier_turns_report_can_be_opened():
    driver = Driver(worked_battle().play().play())
    assert "You won C2" not in driver.text()
    assert "You won C2" in driver.text("log=1")


def test_a_name_stays_text():
    assert "<i>" not in Driver(worked_battle()).stage()


@pytest.mark.parametrize(
    "query", ["region=zz&to=C2", "log=" + "9" * 5000, "log=-1&battle=%00", "log=²"]
)
def test_a_nonsense_query_shows_the_overview(query):
    driver = Driver(worked_battle())
    assert driver.stage(query) == driver.stage()


def test_a_stage_that_cannot_be_edited_offers_no_order():
    for driver in (Driver(Field(), editable=False), Driver(Field(), None)):
        assert driver.offered_edits("region=B2") == driver.offered_edits("region=B2&to=C2") == []
    assert "<fieldset disabled>" in Driver(Field("C2 9/0/0", "C2 9/0/0"), editable=False).stage()


def test_a_replay_with_no_fog_draws_the_clouds_and_what_is_under_them():
    field = Field("", "C3 437/0/0", clouds=["C3"])
    stage = Driver(field, None, view=RULESET.unfog(field.state)).stage()
    assert "C3, town, held by East, under cloud, East: 437 infantry" in stage


def test_through_a_whole_game_no_stage_changes_with_what_is_hidden():
    rng, field = Random(4), Field(settings={"turns": 4, "clouds": 9}, clouds=list(REGIONS)[5:14])
    phases = set()
    while not field.outcome:
        phases.add(field.state.phase)
        real, changed = field.state, unpack(pack(field.state), RULESET.state_type)
        change_hidden(changed, 0, rng)
        for seat in (0, None):
            queries = ["", f"region={rng.choice(real.clouds)}"]
            shown = []
            for field.state in (changed, real):
                shown.append([Driver(field, seat).stage(query) for query in queries])
            assert shown[0] == shown[1]
        field.play(*(plain(RULESET.bot(field.view(seat), "hard", rng)) for seat in (0, 1)))
    assert phases == {"march", "deploy"}
    assert " won " in Driver(field).text()


def test_towns_make_headlines_and_open_ground_does_not():
    field = Field()
    before = field.view(None)
    field.play("B2 C3 500/0/0, B2 C2 0/12/0")
    news = BOARD.headlines(before, field.view(None), field.steps[0].reports[None])
    assert [(BOARD.say(item.fact), item.seat) for item in news] == [
        ("{player} took the town C3.", 0)
    ]


def test_the_score_sheet_counts_regions_towns_and_losses():
    assert BOARD.score_sheet(worked_battle().view(None)).rows == [
        ("8", "0", "4"),
        ("7", "0", "287"),
    ]


@pytest.mark.parametrize("preset", BOARD.presets.values())
def test_every_preset_fills_the_form_with_settings_that_the_rules_take(preset):
    form = BOARD.settings_form(preset)
    assert form.is_valid()
    assert plain(RULESET.parse_settings(form.cleaned_data, 2)) == preset


def test_the_manual_draws_the_map_and_takes_its_tables_from_the_rules(db):
    page = Client().get("/games/flanks/").content.decode()
    for words in ('href="#land"', "Fire and maneuver team", "+60%", "20 to 50%", "+25% fire"):
        assert words in page


def test_the_text_view_tells_nothing_of_what_a_cloud_hides():
    def told(hidden):
        troops = [{"A2": [50, 0, 0], "B2": [300, 0, 0]}, {"E2": [9, 0, 0], "C2": hidden}]
        position = {"clouds": ["C2"], "troops": troops}
        state = RULESET.from_position(RULESET.parse_settings({}, 2), 2, position, Random(1))
        driver = Driver(SimpleNamespace(state=state, steps=[]), view=RULESET.view(state, 0))
        return [driver.text(f"text=&region={name}") for name in ("", "B2", "C2")]

    assert told([777, 0, 0]) == told([1, 2, 3])
    assert "C2 , held by East, under cloud, East: troops hidden by cloud" in told([1, 2, 3])[0]
