import pytest

from game.engine.errors import OrdersError
from game.games.starfall.rules.orders import Move
from tests.games.starfall.board.driver import Driver, fleet


@pytest.fixture
def driver():
    ships = {"a": fleet(cruiser=3, colony_ship=1, transport=2), "b": fleet("near", destroyer=1)}
    return Driver(ships, {"beyond": {"owner": 0}}, "war", scouted=["rival"])


def test_a_new_destination_replaces_the_last(driver):
    driver.edit("send", fleet="a", to="near")
    driver.edit("send", fleet="a", to="beyond", via="rival", cruiser=3)
    assert driver.draft.moves == [Move("a", "beyond", ["rival"])]


def test_ships_split_off_can_be_sent_elsewhere_or_rejoin(driver):
    driver.edit("send", fleet="a", to="near", cruiser=1, colony_ship=0, transport=0)
    driver.edit("send", fleet="a+0", to="beyond")
    assert driver.draft.moves == [Move("a", "beyond", [], {"cruiser": 1})]
    driver.edit("stop", fleet="a+0")
    assert driver.draft.moves == []


def test_the_rest_of_a_split_fleet_follows_its_own_order(driver):
    driver.edit("send", fleet="a", to="near", cruiser=0, transport=0)
    driver.edit("send", fleet="a", to="rival")
    driver.play()
    routes = {tuple(f.ships): f.waypoints[-1] for f in driver.view.fleets.values() if f.waypoints}
    assert routes == {("colony_ship",): "near", ("cruiser", "transport"): "rival"}


def test_a_cancelled_route_still_finishes_its_hop(driver):
    driver.edit("send", fleet="a", to="beyond")
    driver.play()
    driver.edit("stop", fleet="a")
    driver.play()
    assert driver.view.fleets["a"].waypoints == ["near"]


def test_a_colony_ship_is_sent_to_colonize_unless_the_box_is_cleared(driver):
    driver.edit("send", fleet="a", to="near")
    assert driver.draft.colonize == ["near"]
    driver.edit("send", fleet="a", to="near", shown="colonize:near")
    assert driver.draft.colonize == []


def test_transports_are_sent_to_invade_but_nothing_bombards_unasked(driver):
    driver.edit("send", fleet="a", to="rival")
    assert (driver.draft.invade, driver.draft.bombard) == (["rival"], [])
    driver.edit("send", fleet="a", to="rival", shown="bombard:rival", bombard="on")
    assert driver.draft.bombard == ["rival"]


def test_boxes_shown_for_one_star_do_not_count_for_another(driver):
    driver.edit("send", fleet="a", to="rival", shown="bombard:beyond", bombard="on")
    assert driver.draft.bombard == []


def test_gathering_sends_idle_fleets_but_no_colony_ship(driver):
    driver.edit("gather", star="beyond")
    assert driver.draft.moves == [Move("b", "beyond")]


def test_a_mark_keeps_those_of_earlier_turns():
    driver = Driver(rally_points=["home"])
    driver.edit("mark", star="near", mark="rally_points", state="on")
    assert driver.draft.rally_points == ["home", "near"]
    driver.edit("mark", star="home", mark="rally_points", state="off")
    assert driver.draft.rally_points == ["near"]


def test_one_change_reaches_many_colonies_and_keeps_their_other_orders(driver):
    driver.edit("colony", star="home", set="stimulate:on")
    driver.edit("colony", star=["home", "beyond"], set="focus:research")
    driver.edit("colony", star=["home", "beyond"], set="rally:nearest")
    driver.edit("colony", star="beyond", set="rally:")
    driver.play()
    home, beyond = driver.view.colonies["home"], driver.view.colonies["beyond"]
    assert (home.focus, home.stimulate, home.rally) == ("research", True, "nearest")
    assert (beyond.focus, beyond.stimulate, beyond.rally) == ("research", False, None)


def test_the_queue_is_added_to_reordered_and_emptied(driver):
    for change in ("add:cruiser", "add:transport", "add:battleship", "raise:2", "remove:0"):
        driver.edit("colony", star="home", set=change)
    assert driver.draft.colonies["home"].queue == ["battleship", "transport"]
    driver.edit("colony", star="home", set="clear")
    assert driver.draft.colonies["home"].queue == []


def test_a_full_queue_says_so():
    driver = Driver(colonies={"home": {"owner": 0, "queue": ["cruiser"] * 50}})
    with pytest.raises(OrdersError, match="queue at Home is full"):
        driver.edit("colony", star="home", set="add:cruiser")


def test_research_and_stances_are_chosen(driver):
    driver.edit("research", branch="physics")
    driver.edit("stance", seat=1, stance="peace")
    assert (driver.draft.research, driver.draft.stances) == ("physics", {1: "peace"})


@pytest.mark.parametrize(
    ("do", "fields", "cause"),
    [
        ("dance", {}, "not one of the choices"),
        ("send", {"fleet": "a"}, "choose a star"),
        ("send", {"fleet": "a", "to": "lost"}, "within range leads to Lost"),
        ("send", {"fleet": "a", "to": "near", "cruiser": 4}, "from 0 to 3"),
        ("send", {"fleet": "a", "to": "near", "cruiser": "nan"}, "not a number"),
        ("send", {"fleet": "b", "to": "home", "destroyer": 0}, "at least one ship"),
        ("send", {"fleet": "a", "to": "near", "via": ["home"] * 11}, "up to 10 stars"),
        ("stop", {"fleet": "a+7"}, "not one of the choices"),
        ("colony", {"set": "focus:research"}, "Tick at least one"),
        ("colony", {"star": "rival", "set": "clear"}, "no colony at"),
        ("colony", {"star": "home", "set": "owner:1"}, "not a colony's setting"),
        ("colony", {"star": "home", "set": "remove:0"}, "too short"),
        ("colony", {"star": "home", "set": "rally:near"}, "not one of the choices"),
        ("stance", {"seat": 0, "stance": "war"}, "no contact"),
        ("mark", {"star": "home", "mark": "tech", "state": "on"}, "not one of the choices"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(driver, do, fields, cause):
    with pytest.raises(OrdersError, match=cause):
        driver.edit(do, **fields)
