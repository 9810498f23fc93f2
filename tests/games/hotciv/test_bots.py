from itertools import islice, product
from random import Random

import pytest

from game.engine.codec import plain
from game.engine.ruleset import BOT_LEVELS
from game.games.hotciv.ruleset import RULESET
from game.headless.simulation import play_out, simulate
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game


def take_turn(game, level="hard"):
    seat = game.view.turn
    player = RULESET.player(level)
    while RULESET.waiting_on(game.state) == [seat]:
        game.play(plain(player(game.view, Random(1))))
    return game


@pytest.mark.parametrize(
    ("variant", "better", "worse", "games", "share"),
    [
        ("epsilon", "hard", "easy", 20, 0.75),
        ("semi", "hard", "easy", 10, 0.8),
        ("epsilon", "hard", "normal", 20, 0.6),
        ("epsilon", "normal", "easy", 20, 0.6),
    ],
)
def test_the_levels_are_in_order(variant, better, worse, games, share):
    wins = 0
    for seed in range(games):
        seat = seed % 2
        levels = [worse, better] if seat else [better, worse]
        wins += simulate("hotciv", levels, seed, {"variant": variant}).scores[seat]
    assert wins >= share * games


def test_in_any_mix_no_order_is_refused_and_turns_end_by_themselves():
    options = {
        "world": ["alpha", "delta"],
        "victory": ["red", "attacks", "conquest", "switch"],
        "combat": ["attacker", "dice"],
        "unit_actions": [False, True],
        "economy": ["fixed", "workforce"],
    }
    rng = Random(3)
    for values in product(*options.values()):
        game = Game("alpha", **dict(zip(options, values, strict=True)))
        levels = rng.sample(BOT_LEVELS, 2)
        for step in islice(play_out(RULESET, game.state, levels, 1), 120):
            state = step.resolution.state
            assert not step.refused
            assert state.actions <= 4 + 2 * (len(state.units) + len(state.cities))


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize("picture", ["oS", "oSC . oa", "oAC M oc", "oC", "oa"])
def test_a_bot_copes_with_islands_and_with_having_nothing(level, picture):
    assert take_turn(Game("semi", picture), level).view.turn == BLUE


def test_hard_finds_reds_forced_win():
    assert take_turn(take_turn(take_turn(Game("beta")))).winner == RED


def test_hard_garrisons_a_threatened_city():
    assert take_turn(Game("semi", "oA oC o ol oc")).unit((0, 1)).type == "archer"


def test_hard_fortifies_an_archer_that_can_neither_win_nor_leave():
    assert take_turn(Game("semi", "oAC fa fl oc\n. . fl .")).unit((0, 0)).fortified


def test_hard_founds_no_city_beside_a_raider():
    assert len(take_turn(Game("gamma", combat="dice", victory="conquest")).view.cities) == 2


def test_hard_grows_a_safe_city_until_it_can_work_its_forests():
    picture = "f oC f o o o o o o o oca\no o o o o o o o o o o"
    assert take_turn(Game("semi", picture, city={"size": 2})).city((0, 1)).focus == "food"
    assert take_turn(Game("semi", picture, city={"size": 3})).city((0, 1)).focus == "production"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_bot_does_not_step_up_to_an_enemy_who_needs_one_more_attack(level):
    game = Game("semi", "oC oL o ol oc", position={"attacks": [0, 2]})
    assert (0, 2) not in {unit.at for unit in take_turn(game, level).view.units}


def test_hard_builds_a_settler_when_the_enemy_has_more_cities():
    far = "o " * 11
    game = take_turn(Game("semi", f"oC oC oC {far} oc oc\n{far} o o o oc oc"))
    assert "settler" in {city.producing for city in game.view.cities if city.owner == RED}


def test_hard_overtakes_an_enemy_with_very_many_cities_before_the_rounds_run_out():
    far = "o " * 2
    rows = [f"{'oC ' * 7}{far}{'oc ' * 7}"] * 2 + ["o " * 16]
    game = take_turn(Game("semi", "\n".join(rows), position={"round": 180}))
    assert "settler" in {city.producing for city in game.view.cities if city.owner == RED}


@pytest.mark.parametrize(("round_", "settles"), [(1, False), (170, True)])
def test_hard_allows_for_the_cities_that_an_enemy_has_room_to_found_late(round_, settles):
    back = "o " * 6
    rows = f"{back} oC oC oC oC o . oc oc oc o\n" + f"{back} o o o o o . o o o o\n" * 3
    game = take_turn(Game("semi", rows, position={"round": round_}))
    building = {city.producing for city in game.view.cities if city.owner == RED}
    assert ("settler" in building) == settles


def test_hard_founds_a_fort_beside_the_enemy_and_mans_it_in_the_same_turn():
    game = take_turn(Game("semi", "oC oL oL oL o ol oc\no oL oL oS o o o\no oL oL o o o o"))
    assert game.city((0, 4)).owner == RED
    assert game.unit((0, 4)).type == "legion"


@pytest.mark.parametrize(("rivals", "dashes"), [("oc oc oc", True), ("oc . .", False)])
def test_expert_raises_last_settlers_only_if_its_lead_is_in_doubt(rivals, dashes):
    game = Game("semi", f"o oC oC oC o . {rivals}", position={"round": 198}, city={"treasury": 30})
    building = {c.producing for c in take_turn(game, "expert").view.cities if c.owner == RED}
    assert ("settler" in building) == dashes


def test_expert_founds_a_city_in_the_last_round_to_break_a_tie():
    game = Game("semi", "o oCS o . oc", position={"round": 199})
    assert take_turn(take_turn(game, "expert"), "easy").winner == RED


@pytest.mark.parametrize(("settlers", "marches"), [("o o o", False), ("os os os", True)])
def test_hard_strikes_an_equal_army_whose_side_is_about_to_outgrow_it(settlers, marches):
    far = "o " * 9
    game = Game("semi", f"oC o oL {far} ol oc o\no o oL {far} ol o o\no o o {far} {settlers}")
    columns = [unit.at[1] for unit in take_turn(game).view.units if unit.owner == RED]
    assert (min(columns) > 2) == marches


def test_hard_outbuilds_a_rival_that_has_less_room_and_does_not_strike_it():
    back, far = "o " * 3, "o " * 6
    rows = f"{back} oC o oL {far} ol oc\n{back} o o oL {far} ol os\n{back} o o o {far} os os"
    columns = [u.at[1] for u in take_turn(Game("semi", rows)).view.units if u.owner == RED]
    assert min(columns) <= 5


def test_the_army_files_out_of_the_way_of_a_settler_that_it_hems_in():
    rows = "oCS oCL oCL oCL oCL oL o o . oc oc oc\n. . . . . . o o . oc oc oc"
    assert take_turn(Game("semi", rows)).unit((0, 1)).type == "settler"
