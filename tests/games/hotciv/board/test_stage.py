import re
from html import unescape
from itertools import islice, product

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from game.boards.board import STAGE, Viewpoint
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.hotciv.board.board import BOARD
from game.games.hotciv.board.landscape import landscape_of
from game.games.hotciv.board.phrases import city_name
from game.games.hotciv.rules.orders import End
from game.games.hotciv.ruleset import RULESET
from game.headless.simulation import play_out
from tests.games.hotciv.rules.sandbox import BLUE, RED, Game, act, focus, move, produce

FRONT = """
    .  M  oA o
    o  fL oa o
    oC oS oc oca
"""


def stage(game, query="", seat=RED, names=("Ann", "Bob")):
    playing = RULESET.waiting_on(game.state) == [seat]
    view, draft = RULESET.view(game.state, seat), End() if playing else None
    viewpoint = Viewpoint(view, draft, playing, names, 0, lambda step: None, seat=seat)
    part = BOARD.panels[STAGE]
    return render_to_string(part.template, part.context(viewpoint, QueryDict(query)))


def words(html):
    return " ".join(unescape(strip_tags(html)).split())


def square(html, name):
    tag = re.search(rf'<rect [^>]*data-square="{name}"[^>]*>', html)[0]
    return {key: unescape(value) for key, value in re.findall(r'([\w-]+)="([^"]*)"', tag)}


def picked(html):
    return re.findall(r'data-square="([\d,]+)"[^>]*aria-pressed', html)


def post(game, fields):
    return game.play(BOARD.edit(game.view, End(), QueryDict(unescape(fields))))


def test_a_picked_unit_shows_its_odds_and_how_both_strengths_come_about():
    html = stage(Game("semi", FRONT), "cell=1,1")
    assert "Attack12 = (4 + 2 friends) × 2 forest" in words(html)
    assert "86%Attack archer, eastDefence 4 = 3 + 1 friend" in words(html)
    assert square(html, "1,2")["aria-label"] == "Attack the archer to the east: 86% to win"
    assert html.count(">×2</text>") == 1
    assert square(html, "2,2")["aria-label"].startswith("Take ")
    assert square(html, "1,0")["aria-label"] == "Move west, to plains"
    assert square(html, "2,1")["data-show"] == "cell=2,1"


def test_a_move_into_an_enemys_reach_carries_a_warning():
    label = square(stage(Game("epsilon", "oA o ol"), "cell=0,0"), "0,1")["aria-label"]
    assert label.endswith("An enemy could attack there, with 64% to win")


def test_a_click_where_the_unit_cannot_go_is_refused_with_the_reason():
    game = Game("semi", FRONT)
    html = stage(game, "cell=1,1")
    elsewhere = re.search(r'data-play="([^"]*)" class="civ-ground"', html)[1]
    clicks = {square(html, "0,0")["data-play"]: "ocean", elsewhere: "one square a round"}
    for fields, cause in clicks.items():
        with pytest.raises(IllegalOrdersError, match=cause):
            post(game, fields)


def test_every_other_control_plays_a_legal_action():
    played = set()
    for cell in ("0,2", "1,1", "2,0", "2,1"):
        html = stage(Game("semi", FRONT), f"cell={cell}")
        for fields in re.findall(r'(?<!"barred") data-play="([^"]*)" data-then', html):
            played.add(type(post(Game("semi", FRONT), fields).report.events[0]).__name__)
    assert played == {"Moved", "Fought", "Founded", "Fortified", "Governed"}


def test_next_unit_goes_round_those_that_can_move():
    game = Game("semi", FRONT).play(act((0, 2)))
    legion, settler = game.unit((1, 1)).id, game.unit((2, 1)).id
    picks = [picked(stage(game, f"after={id_}")) for id_ in (0, legion, settler)]
    assert picks == [["1,1"], ["2,1"], ["1,1"]]


@pytest.mark.parametrize(
    "query", ["cell=9,9", "cell=1,0", "cell=x", "after=²", "after=" + "9" * 5000]
)
def test_a_stale_or_nonsense_query_picks_nothing(query):
    assert picked(stage(Game("semi", FRONT), query)) == []


def test_a_misshapen_square_is_refused():
    with pytest.raises(MalformedOrdersError, match="a row and a column"):
        post(Game("semi"), "action=act&at=here")


@pytest.mark.parametrize("kind", ["archer", "legion", "settler"])
def test_a_city_builds_in_the_rounds_that_its_card_promises(kind):
    game = Game("semi").play(produce((8, 12), kind))
    promised = int(re.search(rf"{kind.capitalize()}(\d+) rounds", words(stage(game)))[1])
    assert len(game.rounds(promised - 1).army(RED)) == 2
    assert len(game.rounds(1).army(RED)) == 3


def test_a_city_card_promises_no_unit_on_food_or_with_no_room():
    feeding = words(stage(Game("semi").play(focus((8, 12), "food"))))
    crowded = words(stage(Game("alpha", "oCA .")))
    assert "builds nothing" in feeding
    assert "grows in 9" in feeding
    assert "no free square" in crowded
    assert all("Archercosts 10" in card for card in (feeding, crowded))


def test_the_opponents_turn_is_drawn_and_listed_with_its_dice():
    game = Game("semi", FRONT, position={"turn": BLUE, "dice": [2, 5]})
    html = stage(game.play(move((1, 2), (0, 2))).play(move((2, 3), (1, 3))).end())
    assert html.count('href="#civ-arrow"') == 2
    assert re.findall(r"a roll of (\d)", html) == ["2", "5"]
    assert "3 × = 6 against 4 × = 20" in words(html)
    assert "Blue's last turn Archer attacked the archer and fell Archer moved north" in words(html)


@pytest.mark.parametrize(
    ("variant", "position", "goal"),
    [
        ("alpha", {"round": 9}, "Red wins in 3000 BC, 1 round from now"),
        ("beta", {}, "Take every city to win. Red: youCities held: 1 of 2"),
        ("zeta", {"round": 20}, "round 21 Take every city by the end of round 21."),
        ("zeta", {"round": 21, "attacks": [0, 2]}, "Blue: BobAttacks won: 2 of 3"),
        ("semi", {"round": 190}, "In 10 rounds the side with most cities wins."),
        ("semi", {"attacks": [0, 3]}, "Blue wins with 3 won attacks."),
    ],
)
def test_the_goal_and_the_progress_are_stated(variant, position, goal):
    assert goal in words(stage(Game(variant, position=position)))


def test_only_the_seat_in_turn_has_controls_all_through_a_game():
    game = Game("semi")
    steps = list(play_out(RULESET, game.state, ["hard", "easy"], 1))
    for step in islice(reversed(steps), 0, None, 12):
        game.state = step.resolution.state
        query = "cell={},{}".format(*game.state.units[0].at)
        for seat in (RED, BLUE, None):
            controls = "data-play" in stage(game, query, seat)
            assert not controls or RULESET.waiting_on(game.state) == [seat]
    assert "data-play" in stage(Game("semi"))


def test_a_name_stays_text():
    assert "<bdi>&lt;b&gt;</bdi>" in stage(Game("semi"), names=("Ann", "<b>"))


def test_no_two_cells_give_a_city_the_same_name():
    assert len({city_name(at) for at in product(range(16), repeat=2)}) == 256


@pytest.mark.parametrize(
    ("rows", "shores"), [(("o.o",), 2), (("o.", ".o"), 1), (("ooo", "o.o", "ooo"), 2), ((".",), 0)]
)
def test_the_coast_parts_exactly_what_units_cannot_cross(rows, shores):
    assert landscape_of(rows).coast.count("Z") == shores


def test_a_click_on_the_picked_unit_lets_it_go():
    assert square(stage(Game("semi", FRONT), "cell=1,1"), "1,1")["data-show"] == ""


def test_a_click_on_one_s_own_city_opens_it_and_only_a_button_moves_a_unit_in():
    game = Game("semi", FRONT)
    html, entering = stage(game, "cell=1,1"), 'data-play="action=move&amp;from=1,1&amp;to=2,0"'
    assert "data-play" not in square(html, "2,0")
    assert re.search(rf'<button [^>]*{entering}[^>]*data-hotkey="1"[^>]*>Move into', html)
    opened = stage(game, square(html, "2,0")["data-show"])
    assert re.search(rf"<button [^>]*{entering}[^>]*>Move in: legion, north-east<", opened)


def test_a_unit_that_the_enemy_is_about_to_build_is_a_danger():
    game = Game("semi", "oc ol o oC", city={"treasury": 14}, economy="fixed").end()
    assert square(stage(game, "cell=0,1", seat=BLUE), "0,2")["class"] == "exposed"


def test_of_two_cities_with_one_free_square_only_the_first_is_said_to_build():
    game = Game("semi", "oCA o oCA . oc", city={"treasury": 30}, economy="fixed")
    assert "no free square" not in stage(game, "cell=0,0")
    assert "no free square" in stage(game, "cell=0,2")
