import math

import pytest

from tests.games.kisarra.rules.sandbox import (
    AT_PEACE,
    STANDBY,
    order,
    play,
    prey,
    radar,
    ring_around,
    route,
    scout,
    wall,
)

HERE = (200, 200)
STATION = order("station", point=HERE)


def test_a_scout_uses_supplies_standing_still_but_none_on_station():
    game = play({"idle": scout(HERE), "posted": scout((140, 200), order=STATION)})
    assert game["idle"].supplies == pytest.approx(50)
    assert (game["posted"].position, game["posted"].supplies) == (list(HERE), pytest.approx(59))


@pytest.mark.parametrize(
    ("kind", "km"),
    [
        ("tank", 42.5),
        ("harvester", 42.5),
        ("depot", 42.5),
        ("supply_truck", 12.5),
        ("scout_bike", 80),
    ],
)
@pytest.mark.parametrize(("margin", "escapes"), [(-0.1, True), (0.1, False)])
def test_a_scout_escapes_from_within_a_types_sight_plus_5_km(kind, km, margin, escapes):
    foe = prey((200 + km + margin, 200), kind, speed=0)
    game = play({"a": scout(HERE), "foe": foe, "eyes": radar()})
    assert game.sets_off("a") == (1 if escapes else None)


@pytest.mark.parametrize(("sight", "km", "escapes"), [(150, 50, False), (1, 40, True)])
def test_a_scout_reckons_with_standard_sight_not_the_enemys_design(sight, km, escapes):
    game = play({"a": scout(HERE), "foe": prey((200 + km, 200), "tank", sight=sight)})
    assert (game.sets_off("a") is not None) == escapes


def test_standard_sight_follows_the_games_setting():
    units = {"a": scout(HERE), "foe": prey((260, 200), "tank")}
    assert play(units, settings={"default_sight_range": 60}).sets_off("a") == 1


def test_a_scout_escapes_neither_from_the_unseen_nor_from_those_at_peace():
    foe = {"foe": prey((220, 200), "tank")}
    assert play({"a": scout(HERE, sight=10)} | foe).sets_off("a") is None
    assert play({"a": scout(HERE)} | foe, **AT_PEACE).sets_off("a") is None


@pytest.mark.parametrize("given", [STANDBY, STATION, route((390, 200))])
def test_a_scout_escapes_under_any_order(given):
    game = play({"a": scout(HERE, order=given), "foe": prey((230, 200), "tank")})
    assert game.poses("a")[3].at == pytest.approx((191, 200))
    assert game["a"].order["kind"] == given["kind"]


@pytest.mark.parametrize(("foe_degrees", "heading"), [(0, 180), (40, 210), (50, 240), (265, 90)])
def test_a_scout_takes_the_best_of_12_directions(foe_degrees, heading):
    angle = math.radians(foe_degrees)
    foe = prey((200 + 30 * math.cos(angle), 200 + 30 * math.sin(angle)), "tank")
    assert play({"a": scout(HERE), "foe": foe}).poses("a")[1].heading == pytest.approx(heading)


def test_a_scout_escapes_from_all_enemies_at_once():
    foes = {"east": prey((230, 200), "tank"), "west": prey((170, 200), "tank")}
    x, y = play({"a": scout(HERE)} | foes).poses("a")[5].at
    assert (x, abs(y - 200)) == pytest.approx((200, 15))


def test_a_surrounded_scout_stays_where_it_is_best_off():
    around = [(230, 200), (170, 200), (200, 230), (200, 170)]
    assert (
        play({"a": scout(HERE)} | {str(at): prey(at, "tank") for at in around}).sets_off("a")
        is None
    )


def test_a_scout_escapes_for_10_more_ticks_after_the_danger_is_over():
    # One tick of 3 km takes it out of the 42.5 km.
    game = play({"a": scout(HERE), "foe": prey((240, 200), "tank")})
    assert game["a"].position == pytest.approx([200 - 3 * 11, 200])


def test_an_escape_stays_off_mountains_and_on_the_map():
    units = {"a": scout((202, 210)), "b": scout((1, 300))}
    foes = {"foe": prey((230, 210), "tank"), "foe2": prey((30, 300), "tank")}
    game = play(units | foes, mountains=wall(9, range(20)))
    assert min(x for x, _ in game.path("a")) >= 200
    assert min(x for x, _ in game.path("b")) >= 0
    assert math.dist(game["a"].position, (230, 210)) > 42.5
    assert math.dist(game["b"].position, (30, 300)) > 42.5


def test_a_scout_on_station_wakes_for_an_enemy_then_returns_and_sleeps_again():
    passing = prey((260, 200), "tank", speed=60, heading=180, order=route((200, 200), (200, 390)))
    game = play({"a": scout(HERE, order=STATION), "foe": passing})
    assert game.sets_off("a") == 9
    assert game["a"].position == list(HERE)
    supplies = game["a"].supplies
    assert supplies < 60
    assert game.wait()["a"].supplies == supplies
    assert game.view()["units"]["a"]["sight"] == 37.5


def test_a_scout_resumes_its_route_once_the_enemy_is_gone():
    crossing = prey((230, 200), "tank", speed=40, heading=90, order=route((230, 390)))
    game = play({"a": scout((180, 200), order=route((330, 200))), "foe": crossing})
    assert game.km_driven("a") > 180
    assert game["a"].position == [330, 200]


def test_a_scout_stays_out_of_a_deployed_depots_sight():
    game = play({"a": scout((100, 200), order=route((300, 200))), "d": prey(HERE, "depot")})
    assert 37.5 < game.nearest_km("a", HERE) < 60
    assert "a" not in {track.unit for track in game.report(1).tracks}


def test_a_scout_on_a_move_gets_past_a_depot_instead_of_bouncing_off_it_for_ever():
    game = play({"a": scout((100, 200), order=route((300, 200))), "d": prey(HERE, "depot")}, 2)
    assert game["a"].position == [300, 200]


def test_a_station_out_of_reach_is_kept_from_the_nearest_place():
    game = play(
        {"a": scout((100, 210), order=order("station", point=(205, 210)))},
        mountains=ring_around(10, 10),
    )
    assert game["a"].position == pytest.approx([180, 210], abs=1)
    assert game["a"].supplies > 58
