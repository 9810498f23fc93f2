import pytest

from game.engine.errors import OrdersError, SetupError
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.rules.sandbox import cannon, freighter, harvester, prey, route, setup

QUIT = {0: {"surrender": True}}


def test_the_game_no_longer_waits_for_a_player_who_surrendered():
    game = setup(seats=3).turn(QUIT)
    assert [player.surrendered for player in game.players] == [True, False, False]
    assert game.awaited == [1, 2]
    assert game.outcome is None


@pytest.mark.parametrize("orders", [{}, {"surrender": False}, {"research": "scout_bike"}])
def test_a_player_who_surrendered_gives_no_orders_and_cannot_take_it_back(orders):
    game = setup(seats=3)
    game.parse(orders)
    with pytest.raises(OrdersError, match="surrendered"):
        game.turn(QUIT).parse(orders)


@pytest.mark.parametrize("surrender", [True, False])
def test_surrender_drops_the_other_orders_of_that_turn(surrender):
    orders = {
        "surrender": surrender,
        "units": {"a": {"order": route((250, 200))}},
        "zones": {"z": [[0, 0], [50, 0], [0, 50]]},
        "build": {"harvester": 1},
        "research": "scout_bike",
        "diplomacy": {1: "peace"},
    }
    game = setup({"a": freighter((200, 200))}, seats=3, me={"stock": 1000}).turn({0: orders})
    obeyed = [
        game["a"].position == [250, 200],
        "z" in game.me.zones,
        game.me.stock < 1000,
        "scout_bike" in game.me.completed,
        game.view(1)["offers"] == [0],
    ]
    assert obeyed == [not surrender] * 5


def test_units_go_on_harvesting_moving_and_shooting_and_still_score():
    units = {
        "digger": harvester((70, 50)),
        "driver": freighter((10, 100), speed=10, order=route((390, 100))),
        "gun": cannon((200, 200)),
        "victim": prey((220, 200), max_health=100),
    }
    game = setup(units, seats=3, ore={(3, 2): 5000}, turn=39, settings={"turns": 40})
    game.turn(QUIT).wait()
    assert game["driver"].position == pytest.approx([210, 100])
    assert game.me.collected > 150
    assert game.outcome.scores[0] == round(100 * (0.7 + 0.8 / 30))


def test_the_units_of_a_player_who_surrendered_can_be_destroyed_for_frags():
    units = {"a": prey((200, 200), owner=0, max_health=100), "gun": cannon((220, 200), 1)}
    game = setup(units, seats=3).turn(QUIT)
    assert "a" not in game.units
    assert game.players[1].frags == pytest.approx(150)


def test_the_base_of_a_player_who_surrendered_stays_closed():
    units = {"a": freighter((100, 50), 1, order=route((50, 50)))}
    game = setup(units, seats=3).turn(QUIT)
    assert game["a"].position == pytest.approx([60, 50], abs=1)


def test_research_goes_on_by_default_after_surrender():
    assert len(setup(seats=3).turn(QUIT).wait().me.found) == 3


def test_a_player_who_surrendered_watches_every_turn_and_sees_the_final_scores():
    game = setup({"a": freighter((200, 200))}, seats=3, settings={"turns": 2}).turn(QUIT).wait()
    assert [track.unit for track in game.report(0).tracks] == ["a"]
    assert len(game.view(0)["standings"]) == 3


def test_the_turn_that_leaves_one_player_is_the_last_and_keeps_its_own_frag_factor():
    units = {"gun": cannon((200, 200)), "victim": prey((220, 200), max_health=100)}
    game = setup(units, turn=50, settings={"turns": 100}).turn({1: {"surrender": True}})
    assert game.outcome is not None
    assert game.me.frags == pytest.approx(100 * (1.5 - 0.8 / 3))


def test_the_turn_is_played_when_everyone_surrenders_at_once():
    game = setup({"a": freighter((200, 200), order=route((250, 200)))})
    game.turn({0: {"surrender": True}, 1: {"surrender": True}})
    assert game["a"].position == [250, 200]
    assert game.outcome.ranks == [1, 1]


@pytest.mark.parametrize(
    ("settings", "ranks"), [({}, [2, 1]), ({"surrender_forfeits": False}, [1, 2])]
)
def test_a_leader_who_quits_loses_unless_the_table_says_otherwise(settings, ranks):
    outcome = setup(me={"stock": 80, "frags": 80}, settings=settings).turn(QUIT).outcome
    assert (outcome.scores, outcome.ranks) == ([80, 0], ranks)


@pytest.mark.parametrize(("turn", "early"), [(1, True), (10, True), (11, False)])
def test_a_match_that_surrender_ends_in_its_first_quarter_pays_nothing(turn, early):
    standing = RULESET.standing(setup(turn=turn, settings={"turns": 40}).turn(QUIT).state)
    assert (standing.early, bool(standing.unpaid)) == (early, early)
    assert standing.out == standing.surrendered == [0]


@pytest.mark.parametrize(("turn", "early"), [(11, True), (12, False)])
def test_a_running_match_stands_by_its_scores_and_is_early_for_a_quarter(turn, early):
    game = setup(turn=turn, settings={"turns": 40}, rival={"stock": 30, "frags": 20})
    standing = RULESET.standing(game.state)
    assert (standing.outcome.ranks, standing.outcome.scores) == ([2, 1], [0, 20])
    assert (standing.early, standing.unpaid) == (early, None)


def test_the_organizer_can_cancel_a_surrender():
    game = setup(seats=3).turn(QUIT)
    back = RULESET.reinstate(game.state, 0)
    assert RULESET.waiting_on(back) == [0, 1, 2]
    assert RULESET.parse_orders(RULESET.view(back, 0), {"research": "brainstorm"}).research
    assert game.awaited == [1, 2]


@pytest.mark.parametrize(
    ("seats", "seat", "cause"), [(3, 1, "not surrendered"), (3, -3, "not surr"), (2, 0, "is over")]
)
def test_only_a_surrender_in_a_running_game_can_be_cancelled(seats, seat, cause):
    with pytest.raises(SetupError, match=cause):
        RULESET.reinstate(setup(seats=seats).turn(QUIT).state, seat)
