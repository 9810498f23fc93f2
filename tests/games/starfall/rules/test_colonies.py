import pytest

from game.games.starfall.rules.events import Built
from tests.games.starfall.rules.sandbox import Game, colony, row, star

approx = pytest.approx


def world(*figures, trait="normal", size=10, player=None, quantum=None, turns=1, **keys):
    return Game(
        {"a": star(0, trait=trait, size=size)},
        {"a": colony(0, *figures, **keys)},
        players=[player or {}, {}],
        settings={"quantum": [quantum or {}]},
    ).play(turns=turns)


@pytest.mark.parametrize(
    ("before", "trait", "after"),
    [
        (4, "normal", 4.24),
        (1, "normal", 1.1),
        (9.96, "normal", 10),
        (13, "normal", 13),
        (1, "pleasant", 1.2),
        (10, "pleasant", 10 + 2 / 3),
    ],
)
def test_population_grows_on_a_curve_between_its_minimum_and_its_limit(before, trait, after):
    assert world(before, trait=trait)["a"].population == approx(after)


def test_natalism_multiplies_the_least_growth_too():
    assert world(1, player={"inventions": {"natalism_policy": 2}})["a"].population == approx(1.15)


def test_troops_grow_with_factories_up_to_the_star_size_even_on_a_pleasant_star():
    assert world(5, 4)["a"].troops == approx(0.4)
    assert world(5, 4, player={"inventions": {"militarization": 2}})["a"].troops == approx(0.8)
    assert world(5, 4, troops=9.9, trait="pleasant")["a"].troops == approx(10)


@pytest.mark.parametrize(
    ("trait", "industry", "supplies", "research"),
    [
        ("normal", 9, 0.6, 3),
        ("rich", 18, 0.6, 3),
        ("gems", 9, 1.5, 3),
        ("ruins", 9, 0.6, 13),
        ("ancient", 9, 0.6, 53),
    ],
)
def test_output_counts_staffed_factories_and_the_trait(trait, industry, supplies, research):
    game = world(3, 7, trait=trait, queue=["battleship"])
    assert (game["a"].stockpile, game.me.supplies, game.me.score) == approx(
        (industry, supplies, research)
    )


def test_active_research_needs_a_factory_for_every_three_people():
    assert world(9, 2).me.score == approx(9 + 6)


def test_research_focus_builds_no_ships_and_keeps_the_stockpile():
    game = world(10, 10, focus="research", queue=["cruiser"], stockpile=500)
    assert (game.ships(), game["a"].stockpile, game.me.score) == ({}, 500, 20)


def test_the_stockpile_is_spent_before_industry_and_the_rest_is_research():
    game = world(10, 10, troops=5, stockpile=94, queue=["transport"])
    assert (game["a"].queue, game["a"].stockpile, game["a"].troops) == ([], 0, approx(5.8))
    assert game.me.score == approx(10 + 10 * 24 / 30)


def test_reaching_a_cost_exactly_is_enough():
    assert world(10, 10, stockpile=10, queue=["cruiser"]).ships() == {"cruiser": 1}


def test_warships_rotate_through_many_rounds_in_one_turn():
    game = world(10, 10, stockpile=500, queue=["battleship", "cruiser", "destroyer"])
    assert game.ships() == {"battleship": 3, "cruiser": 3, "destroyer": 3}
    assert (game["a"].queue[0], game["a"].stockpile) == ("battleship", approx(50))
    game = world(10, 10, stockpile=530, queue=["battleship", "cruiser", "destroyer"])
    assert game["a"].queue == ["cruiser", "destroyer", "battleship"]
    assert game.events(Built)[0].projects == {"battleship": 4, "cruiser": 3, "destroyer": 3}


def test_repeated_transports_stop_at_the_last_troop():
    game = world(10, 0, troops=1.4, stockpile=900, queue=["transport"], repeat_transports=True)
    assert (game.ships(), game["a"].queue) == ({"transport": 2}, ["transport"])
    assert (game["a"].troops, game["a"].stockpile, game.me.score) == approx((1, 700, 10))


def test_the_queue_works_round_a_ship_that_must_wait():
    game = world(1.5, stockpile=300, queue=["colony_ship", "battleship"])
    assert (game.ships(), game["a"].queue) == ({"battleship": 3}, ["colony_ship", "battleship"])


def test_the_population_floor_is_tested_after_growth():
    assert world(1.9, stockpile=250, queue=["colony_ship"]).ships() == {"colony_ship": 1}


def test_cryogenesis_changes_what_a_colony_ship_takes():
    cryogenesis = {"inventions": {"cryogenesis": 4}}
    game = world(10, stockpile=250, queue=["colony_ship"], player=cryogenesis)
    assert game["a"].population == 7
    assert world(3, stockpile=250, queue=["colony_ship"], player=cryogenesis).ships() == {}


@pytest.mark.parametrize(
    ("policy", "focus", "factories"),
    [
        ("exploit", "construction", 0),
        ("normal", "construction", 5),
        ("normal", "research", 2),
        ("expand", "research", 10),
    ],
)
def test_policy_and_focus_decide_how_many_factories_are_due(policy, focus, factories):
    assert world(4, policy=policy, focus=focus, stockpile=5000)["a"].factories == factories


def test_each_factory_costs_more_and_the_last_is_clipped_to_the_limit():
    game = world(1, 1, size=2.5, policy="expand", stockpile=100)
    assert (game["a"].factories, game["a"].stockpile) == approx((2.5, 10))


def test_zoning_lowers_the_cost_of_factories():
    game = world(1, 9, policy="expand", stockpile=100, player={"inventions": {"zoning": 3}})
    assert game["a"].stockpile == approx(40)


def test_with_no_factory_due_a_tenth_of_industry_goes_to_the_fund():
    game = world(2, 3, policy="normal")
    assert (game["a"].factory_fund, game.me.score) == approx((0.6, 2 + 2 * 0.9))
    game = world(2, 3, policy="normal", factory_fund=59.5)
    assert (game["a"].factories, game["a"].factory_fund) == approx((4, 0.1))
    assert world(10, 10, policy="normal")["a"].factory_fund == 0


def test_the_fund_is_spent_first_on_a_factory_that_is_due():
    home = world(1, 9, policy="expand", factory_fund=100, stockpile=50)["a"]
    assert (home.factories, home.factory_fund, home.stockpile) == approx((10, 0, 30))


def test_stimulation_multiplies_industry_and_active_research_once_each():
    rich = {"supplies": 100, "tech": {"mathematics": 2}}
    building = world(10, 10, stimulate=True, queue=["battleship"], player=rich)
    assert (building["a"].stockpile, building.me.supplies) == approx((30 * 2.4, 100 + 2 - 14))
    assert world(10, 10, stimulate=True, player=rich).me.score == approx(10 + 10 * 2.4)


def test_short_supplies_are_shared_among_the_stimulated_alone():
    busy = {"queue": ["battleship"]}
    colonies = {
        "a": colony(0, 6, stimulate=True, **busy),
        "b": colony(0, 2, stimulate=True, **busy),
        "c": colony(0, 10, 10, **busy),
    }
    game = Game(row("a   b   c"), colonies).play()
    assert [game[at].stockpile for at in "abc"] == approx([7.5, 2.5, 30])
    assert game.me.supplies == 0


def test_chemistry_and_nanotechnology_multiply_industry():
    keys = {"player": {"tech": {"chemistry": 3}}, "quantum": {"nanotechnology": 2}}
    assert world(10, queue=["cruiser"], **keys)["a"].stockpile == approx(10 * 1.2**3 * 1.01**6)


def test_sociology_and_quantum_computing_multiply_all_research():
    keys = {"player": {"tech": {"sociology": 2}}, "quantum": {"quantum_computing": 1}}
    assert world(10, 10, trait="ruins", **keys).me.score == approx(30 * 1.44 * 1.1)


def test_void_ecology_raises_every_limit_and_the_least_growth():
    keys = {"quantum": {"void_ecology": 2}, "policy": "expand", "stockpile": 200}
    home = world(10.95, 10, troops=10.5, **keys)["a"]
    assert (home.population, home.factories, home.troops) == approx((11, 11, 11))
    assert world(1, **keys)["a"].population == approx(1.11)


def test_starlifting_raises_the_factory_limit_and_staffing():
    game = world(10, 11, quantum={"starlifting": 1}, queue=["battleship"])
    assert (game["a"].stockpile, game.me.supplies) == approx((32, 2.2))
    assert world(10, 10, quantum={"starlifting": 1}, policy="normal", stockpile=200)[
        "a"
    ].factories == approx(11)
