"""Collected Betirium, frags and the score."""

import pytest

from game.games.kisarra.rules.settings import suggested_turns
from tests.games.kisarra.rules.sandbox import (
    STANDBY,
    artillery,
    cannon,
    harvester,
    play,
    prey,
    radar,
    setup,
    tank,
)

FLAT = {"frag_factor_max": 1, "frag_factor_min": 1}
EXACT = {"spread_near": 0, "spread_far": 0}


def final(me, rival):
    return play(me=me, rival=rival, settings={"turns": 1}).outcome


def test_the_score_is_the_lower_of_betirium_and_frags_and_the_highest_wins():
    outcome = final({"stock": 900, "frags": 200}, {"stock": 210, "frags": 5000})
    assert (outcome.scores, outcome.ranks) == ([200, 210], [2, 1])


def test_scores_are_rounded_and_equal_ones_share_a_rank():
    outcome = final({"stock": 99.6, "frags": 500}, {"stock": 500, "frags": 100.4})
    assert (outcome.scores, outcome.ranks) == ([100, 100], [1, 1])


def test_the_game_ends_with_its_last_turn():
    game = play(turns=2, settings={"turns": 3})
    assert game.outcome is None
    assert game.wait().outcome is not None
    assert game.awaited == []


def test_collected_is_stock_and_supplies_bought_and_cargo():
    units = {"a": harvester((200, 200), cargo=7), "b": harvester((200, 200), 1, cargo=11)}
    assert setup(units, me={"stock": 100, "spent_on_supplies": 20}).me.collected == 127


def test_betirium_spent_on_supplies_stays_collected():
    game = play({"a": tank((50, 50), supplies=0)}, me={"stock": 10})
    assert (game.me.stock, game.me.spent_on_supplies) == pytest.approx((11, 4))
    assert game.me.collected == pytest.approx(15)


def test_betirium_spent_on_units_is_no_longer_collected():
    game = setup(me={"stock": 100, "designs": {"harvester": {"cost": 60}}})
    assert game.turn({0: {"build": {"harvester": 1}}}).me.collected == 45


def test_a_destroyed_harvesters_cargo_is_lost_to_everyone():
    game = setup(
        {"a": harvester((200, 200), cargo=25, order=STANDBY), "gun": cannon((220, 200), 1)}
    )
    assert game.me.collected == 25
    assert [player.collected for player in game.wait().players] == [5, 5]


def test_damage_earns_frags_though_the_victim_lives():
    # The tank holds enough to load and fire once.
    gun = artillery((140, 200), damage=20, speed=0, supply_tank=3, sight=70, **EXACT)
    game = play({"gun": gun, "b": prey((200, 200), max_health=100, speed=0), "eyes": radar()})
    assert game["b"].health == pytest.approx(80)
    assert game.me.frags == pytest.approx(30)


def frags_for_a_fifth_of_100_kg(turn, **settings):
    units = {"gun": cannon((200, 200)), "b": prey((220, 200), max_health=100, health=20)}
    return play(units, turn=turn, settings=settings).me.frags


@pytest.mark.parametrize(
    ("turn", "frags"), [(1, 30), (10, 30), (25, 30), (26, 29.787), (50, 24.667), (100, 14)]
)
def test_the_frag_factor_holds_for_a_quarter_of_the_game_then_falls_evenly(turn, frags):
    assert frags_for_a_fifth_of_100_kg(turn, turns=100) == pytest.approx(frags, abs=0.001)


def test_the_frag_plateau_is_rounded_down():
    assert frags_for_a_fifth_of_100_kg(2, turns=11) == pytest.approx(30)
    assert frags_for_a_fifth_of_100_kg(3, turns=11) == pytest.approx(20 * (1.5 - 0.8 / 9))


def test_the_settings_give_the_frag_factors_ends():
    settings = {"turns": 8, "frag_factor_max": 4, "frag_factor_min": 2}
    assert frags_for_a_fifth_of_100_kg(1, **settings) == pytest.approx(80)
    assert frags_for_a_fifth_of_100_kg(8, **settings) == pytest.approx(40)


def test_frags_follow_the_victims_cost_and_only_the_health_it_had():
    units = {"gun": cannon((200, 200), damage=999), "b": prey((220, 200), cost=70, max_health=50)}
    assert play(units, settings=FLAT).me.frags == pytest.approx(70)


def test_simultaneous_overkill_is_shared_by_damage():
    units = {
        "mine": artillery((140, 200), damage=300, sight=70, **EXACT),
        "theirs": artillery((200, 260), 2, damage=100, sight=70, **EXACT),
        "victim": prey((200, 200), max_health=50),
    }
    game = play(units, seats=3, settings=FLAT)
    assert [player.frags for player in game.players] == pytest.approx([75, 0, 25])


def test_damage_to_ones_own_units_earns_nobody_frags():
    units = {
        "gun": artillery((140, 200), order={"kind": "guard", "friendly_fire": True}, **EXACT),
        "eyes": radar(),
        "enemy": prey((200, 200), cost=0),
        "enemy2": prey((200, 200), cost=0),
        "own": prey((205, 200), owner=0),
    }
    game = play(units)
    assert game["own"].health < game["own"].stats["max_health"]
    assert [player.frags for player in game.players] == [0, 0]


@pytest.mark.parametrize(("stance", "frags"), [("peace", 0), ("war", 100)])
def test_frags_need_war_at_the_moment_the_damage_lands(stance, frags):
    gun = artillery((140, 200), shell_speed=5, damage=500, sight=70, **EXACT)
    game = play({"gun": gun, "b": prey((200, 200), max_health=50)}, settings=FLAT)
    assert game.landings() == []
    game.turn({0: {"diplomacy": {1: stance}}, 1: {"diplomacy": {0: stance}}})
    assert "b" not in game.units
    assert game.me.frags == pytest.approx(frags)


def test_standings_appear_only_once_the_game_is_over():
    game = setup(settings={"turns": 1}, rival={"stock": 4321, "frags": 8765})
    assert "4321" not in str(game.view())
    assert "8765" not in str(game.view())
    assert game.wait().view()["standings"][1] == {"collected": 4321, "frags": 8765, "score": 4321}


@pytest.mark.parametrize(
    ("players", "turns"), [(2, 40), (3, 45), (4, 45), (5, 50), (6, 50), (7, 55), (8, 60), (9, 60)]
)
def test_the_suggested_length_grows_with_the_players(players, turns):
    assert suggested_turns(players) == turns
