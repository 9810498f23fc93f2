"""Units without supplies."""

import pytest

from tests.games.kisarra.rules.sandbox import (
    artillery,
    buggy,
    cannon,
    command,
    depot,
    freighter,
    harvester,
    order,
    play,
    prey,
    radar,
    rectangle,
    route,
    scout,
    supply_truck,
    tank,
)

HERE = (200, 200)


def test_a_unit_stops_where_its_supplies_end_and_is_not_destroyed():
    game = play({"a": freighter((100, 200), supplies=2, order=route((300, 200)))}, turns=3)
    assert game["a"].position == pytest.approx([140, 200])
    assert (game["a"].supplies, game["a"].health) == (0, 100)
    assert game["a"].order == route((300, 200))


def test_an_empty_scout_uses_no_more_supplies_and_cannot_escape():
    game = play({"a": scout(HERE, supplies=0), "foe": prey((203, 200))})
    assert (game["a"].position, game["a"].supplies) == (list(HERE), 0)


def test_an_empty_unit_cannot_drive_to_a_source_just_out_of_reach():
    game = play({"a": harvester((61, 50), supplies=0, cargo=30)}, me={"stock": 99})
    assert (game["a"].position, game["a"].cargo) == ([61, 50], 30)


def test_an_empty_harvester_cannot_dig():
    assert play({"a": harvester((110, 50), supplies=0)}, ore={(5, 2): 99}).ore((5, 2)) == 99


@pytest.mark.parametrize(("supplies", "shooters"), [(0, set()), (60, set("abcd"))])
def test_an_empty_unit_cannot_shoot(supplies, shooters):
    units = {
        "a": tank((190, 200), supplies=supplies),
        "b": cannon((190, 200), supplies=supplies),
        "c": artillery((120, 200), supplies=supplies, order=order("guard", friendly_fire=True)),
        "d": buggy((197, 200), supplies=supplies, order=order("patrol", zone="z")),
    }
    foes = {f"foe{n}": prey(HERE) for n in range(5)}
    game = play(
        units | foes | {"eyes": radar()}, me={"zones": {"z": rectangle(180, 180, 220, 220)}}
    )
    assert {shot.unit for shot in game.shots()} == shooters


def test_a_unit_that_runs_dry_beside_a_depot_refills_and_goes_on():
    driver = cannon((100, 200), supplies=2, order=route((250, 200)))
    assert play({"a": driver, "d": depot((145, 205))})["a"].position == [250, 200]


def test_a_stranded_unit_resumes_its_order_once_a_truck_feeds_it():
    driver = freighter((150, 50), supplies=0, order=route((190, 50)))
    game = play({"a": driver, "truck": supply_truck((50, 50))})
    assert game["a"].position == [150, 50]
    assert game.turn(command(truck=order("feed", point=(140, 50))))["a"].position == [190, 50]
