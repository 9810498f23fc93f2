import pytest

from tests.games.hotciv.rules.sandbox import BLUE, RED, Game, focus, produce

HOMES = {RED: (1, 1), BLUE: (4, 1)}
MUSTER = {
    RED: [(1, 1), (0, 1), (0, 2), (1, 2), (2, 1), (0, 0)],
    BLUE: [(4, 1), (3, 1), (4, 2), (5, 2), (5, 1), (5, 0), (4, 0)],
}
VALLEY = """
    . M  h
    o oC f
    . o  f
"""


def producing(red, blue, **options):
    game = Game("alpha", **options).play(produce(HOMES[RED], red)).end()
    return game.play(produce(HOMES[BLUE], blue)).end()


@pytest.mark.parametrize(
    ("red", "blue", "rounds", "treasuries"),
    [
        ("archer", "archer", 1, [6, 6]),
        ("archer", "archer", 2, [2, 2]),
        ("archer", "archer", 4, [4, 4]),
        ("archer", "settler", 4, [4, 24]),
        ("settler", "archer", 4, [24, 4]),
    ],
)
def test_a_city_gathers_six_a_round_and_pays_for_its_own_choice(red, blue, rounds, treasuries):
    cities = producing(red, blue).rounds(rounds - 1).view.cities
    assert [city.treasury for city in cities] == treasuries
    assert [(c.producing, c.size, c.food) for c in cities] == [(red, 1, 0), (blue, 1, 0)]


def test_cities_gather_only_once_blue_has_played():
    assert Game("alpha").end().city((1, 1)).treasury == 0


@pytest.mark.parametrize(
    ("seat", "kind", "rounds", "built"),
    [
        (RED, "archer", 2, 1),
        (RED, "archer", 6, 3),
        (RED, "archer", 10, 6),
        (RED, "legion", 3, 1),
        (RED, "legion", 13, 5),
        (RED, "settler", 5, 1),
        (RED, "settler", 25, 5),
        (BLUE, "archer", 2, 1),
        (BLUE, "archer", 10, 6),
        (BLUE, "archer", 12, 7),
    ],
)
def test_new_units_stand_in_the_city_and_then_clockwise_from_north(seat, kind, rounds, built):
    game = producing(kind, kind, victory="conquest").rounds(rounds - 1)
    assert game.army(seat) == Game("alpha").army(seat) | dict.fromkeys(MUSTER[seat][:built], kind)


def test_units_keep_their_type_when_their_city_builds_another():
    game = Game("alpha").rounds(6).play(produce((1, 1), "settler"))
    assert [game.army(RED)[at] for at in MUSTER[RED][:3]] == ["archer"] * 3


def test_a_rich_city_builds_one_unit_a_round():
    game = Game("alpha", "oC o o", city={"treasury": 50}).rounds(1)
    assert (game.army(RED), game.city((0, 0)).treasury) == ({(0, 0): "archer"}, 46)


def test_a_city_with_no_free_cell_saves_and_never_builds_in_an_enemy_city():
    game = Game("alpha", "oCL oc\n. M", city={"treasury": 10}).rounds(1)
    assert (game.army(RED), game.city((0, 0)).treasury) == ({(0, 0): "legion"}, 16)


def test_cities_build_in_reading_order():
    game = Game("alpha", "oca o oCA", city={"treasury": 10}).rounds(1)
    assert game.unit((0, 1)).owner == BLUE


def test_the_focus_starts_on_production_and_can_be_changed():
    game = Game("eta")
    assert game.city((1, 1)).focus == "production"
    assert game.play(focus((1, 1), "food")).city((1, 1)).focus == "food"


@pytest.mark.parametrize(
    ("good", "size", "food", "production"),
    [
        ("production", 1, 1, 1),
        ("food", 1, 1, 1),
        ("production", 3, 1, 7),
        ("production", 5, 1, 10),
        ("production", 6, 4, 10),
        ("food", 3, 7, 1),
        ("food", 5, 9, 1),
        ("food", 6, 9, 4),
        ("food", 9, 9, 10),
    ],
)
def test_workers_take_the_best_cells_for_the_focus_and_then_for_the_other(
    good, size, food, production
):
    game = Game("eta", VALLEY, city={"size": size, "focus": good, "producing": "settler"})
    city = game.rounds(1).city((1, 1))
    assert (city.food, city.treasury) == (food, production)


@pytest.mark.parametrize(("rounds", "size", "food"), [(8, 1, 8), (9, 2, 0), (10, 2, 4)])
def test_a_city_grows_when_its_food_exceeds_five_and_three_a_size(rounds, size, food):
    city = Game("eta").play(focus((1, 1), "food")).rounds(rounds).city((1, 1))
    assert (city.size, city.food) == (size, food)


def test_on_food_a_city_stops_at_nine_builds_nothing_and_saves():
    game = Game("eta", victory="conquest").play(focus((1, 1), "food")).rounds(60)
    assert (game.city((1, 1)).size, game.army(RED)) == (9, Game("eta").army(RED))
    assert game.city((1, 1)).treasury >= 60
    assert game.play(focus((1, 1), "production")).rounds(1).unit((1, 1)).type == "archer"
