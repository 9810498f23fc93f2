"""Auto-explore, Skip ahead, and what dealt a loss."""

from game.games.starfall.board.board import BOARD
from tests.games.starfall.board.driver import FULL, Driver, fleet

RESEARCHING = {"home": {"owner": 0, **FULL, "focus": "research"}}
LEARNED = {"tech": {"chemistry": 9}}


def stops(driver, turns):
    for _ in range(turns):
        driver.play()
        if why := BOARD.interruption(driver.view, driver.report()):
            yield BOARD.say(why)


def test_auto_explore_is_one_press_and_a_route_or_stop_ends_it():
    driver = Driver({"a": fleet(cruiser=1)})
    assert "Auto-explore" in driver.says(fleet="a")
    for do, fields in (("send", {"to": "rival"}), ("stop", {})):
        driver.edit("explore", fleet="a")
        assert "Exploring: reaches Near in 4 turns. Open the star Stop exploring" in driver.says(
            fleet="a"
        )
        driver.edit(do, fleet="a", **fields)
        assert "Exploring" not in driver.says(fleet="a")


def test_skipping_stops_for_an_explorer_only_when_it_is_done():
    driver = Driver({"a": fleet(cruiser=1)}, RESEARCHING, "peace", explorers=["a"], **LEARNED)
    assert list(stops(driver, 15)) == ["Your fleet at Beyond has nothing left to explore."]


def test_skipping_stops_once_when_a_queue_runs_empty():
    home = {"owner": 0, **FULL, "troops": 5, "queue": ["transport"]}
    driver = Driver(None, {"home": home}, "peace", turn=5, **LEARNED)
    assert list(stops(driver, 4)) == ["The queue at Home is empty."]


def survival(fleets):
    colonies = RESEARCHING | {"rival": {"owner": 1, **FULL}, "near": RESEARCHING["home"]}
    return Driver(fleets, colonies, "alliance", {"mode": "survival"}, turn=100)


def test_skipping_gets_through_waves_that_are_beaten_off():
    guards = {star: fleet(star, battleship=400) for star in ("home", "near")}
    driver = survival(guards | {"p": fleet("home", "probes", destroyer=3)})
    assert list(stops(driver, 10)) == []
    assert "to the probes (3 destroyers)" in driver.says(step="1")


def test_skipping_stops_for_what_the_probes_destroy():
    probes = {"p": fleet("home", "probes", battleship=500)}
    assert next(stops(survival(probes), 1)) == "The probes have destroyed your colony at Home."
    probes = {"p": fleet("home", "probes", destroyer=4), "a": fleet(cruiser=2)}
    assert "a heavy blow at Home" in next(stops(survival(probes), 1))


def test_a_loss_names_what_dealt_it():
    driver = Driver({"a": fleet(cruiser=2), "b": fleet(owner=1, battleship=3)}, relation="war")
    driver.play(bombard=["home"])
    assert "You lost 2 cruisers to Ben (3 battleships)." in driver.says()
    assert "Ben lost" not in driver.says()
