import pytest

from game.engine.errors import OrdersError
from game.games.starfall.rules.orders import Move
from tests.games.starfall.board.table import Table, fleet


@pytest.fixture
def table():
    ships = {"a": fleet(cruiser=3, colony_ship=1, transport=2), "b": fleet("near", destroyer=1)}
    return Table(ships, {"beyond": {"owner": 0}}, "war", scouted=["rival"])


def test_a_new_destination_replaces_the_last(table):
    table.edit("send", fleet="a", to="near")
    table.edit("send", fleet="a", to="beyond", via="rival", cruiser=3)
    assert table.draft.moves == [Move("a", "beyond", ["rival"])]


def test_ships_split_off_can_be_sent_elsewhere_or_rejoin(table):
    table.edit("send", fleet="a", to="near", cruiser=1, colony_ship=0, transport=0)
    table.edit("send", fleet="a+0", to="beyond")
    assert table.draft.moves == [Move("a", "beyond", [], {"cruiser": 1})]
    table.edit("stop", fleet="a+0")
    assert table.draft.moves == []


def test_the_rest_of_a_split_fleet_follows_its_own_order(table):
    table.edit("send", fleet="a", to="near", cruiser=0, transport=0)
    table.edit("send", fleet="a", to="rival")
    table.play()
    routes = {tuple(f.ships): f.waypoints[-1] for f in table.view.fleets.values() if f.waypoints}
    assert routes == {("colony_ship",): "near", ("cruiser", "transport"): "rival"}


def test_a_cancelled_route_still_finishes_its_hop(table):
    table.edit("send", fleet="a", to="beyond")
    table.play()
    table.edit("stop", fleet="a")
    table.play()
    assert table.view.fleets["a"].waypoints == ["near"]


def test_a_colony_ship_is_sent_to_colonize_unless_the_box_is_cleared(table):
    table.edit("send", fleet="a", to="near")
    assert table.draft.colonize == ["near"]
    table.edit("send", fleet="a", to="near", shown="colonize:near")
    assert table.draft.colonize == []


def test_transports_are_sent_to_invade_but_nothing_bombards_unasked(table):
    table.edit("send", fleet="a", to="rival")
    assert (table.draft.invade, table.draft.bombard) == (["rival"], [])
    table.edit("send", fleet="a", to="rival", shown="bombard:rival", bombard="on")
    assert table.draft.bombard == ["rival"]


def test_boxes_shown_for_one_star_do_not_count_for_another(table):
    table.edit("send", fleet="a", to="rival", shown="bombard:beyond", bombard="on")
    assert table.draft.bombard == []


def test_gathering_sends_idle_fleets_but_no_colony_ship(table):
    table.edit("gather", star="beyond")
    assert table.draft.moves == [Move("b", "beyond")]


def test_a_mark_keeps_those_of_earlier_turns():
    table = Table(rally_points=["home"])
    table.edit("mark", star="near", mark="rally_points", state="on")
    assert table.draft.rally_points == ["home", "near"]
    table.edit("mark", star="home", mark="rally_points", state="off")
    assert table.draft.rally_points == ["near"]


def test_one_change_reaches_many_colonies_and_keeps_their_other_orders(table):
    table.edit("colony", star="home", set="stimulate:on")
    table.edit("colony", star=["home", "beyond"], set="focus:research")
    table.edit("colony", star=["home", "beyond"], set="rally:nearest")
    table.edit("colony", star="beyond", set="rally:")
    table.play()
    home, beyond = table.view.colonies["home"], table.view.colonies["beyond"]
    assert (home.focus, home.stimulate, home.rally) == ("research", True, "nearest")
    assert (beyond.focus, beyond.stimulate, beyond.rally) == ("research", False, None)


def test_the_queue_is_added_to_reordered_and_emptied(table):
    for change in ("add:cruiser", "add:transport", "add:battleship", "raise:2", "remove:0"):
        table.edit("colony", star="home", set=change)
    assert table.draft.colonies["home"].queue == ["battleship", "transport"]
    table.edit("colony", star="home", set="clear")
    assert table.draft.colonies["home"].queue == []


def test_a_full_queue_says_so():
    table = Table(colonies={"home": {"owner": 0, "queue": ["cruiser"] * 50}})
    with pytest.raises(OrdersError, match="queue at Home is full"):
        table.edit("colony", star="home", set="add:cruiser")


def test_research_and_stances_are_chosen(table):
    table.edit("research", branch="physics")
    table.edit("stance", seat=1, stance="peace")
    assert (table.draft.research, table.draft.stances) == ("physics", {1: "peace"})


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
def test_a_bad_edit_is_refused_with_its_cause(table, do, fields, cause):
    with pytest.raises(OrdersError, match=cause):
        table.edit(do, **fields)
