"""A scenario's `position` and the `state` that comes back."""

import pytest
from msgspec.structs import asdict

from game.games.kisarra.rules.designs import catalogue
from game.scenarios import ScenarioError, play
from tests.games.kisarra.rules.sandbox import order

MAP = ["sssb", "smss", "ssss", "bsss"]
TANK = {"kind": "tank", "owner": 0, "position": [50, 50]}


def load(steps=(), **position):
    keys = {"game": "kisarra", "players": 2, "seed": 1, "steps": list(steps)}
    return play(keys | {"position": {"map": MAP} | position})


def with_tank(**changes):
    return {"units": {"t": TANK | changes}}


def test_a_position_needs_only_a_map():
    state = load()["state"]
    assert (state["map"], state["turn"], state["turns"]) == (MAP, 1, 40)
    assert (state["units"], state["betirium"], state["rich_fields"]) == ({}, {}, [])
    expected = {"stock": 0, "frags": 0, "spent_on_supplies": 0, "collected": 0, "zones": {}}
    expected |= {"found": ["scout_bike"], "completed": ["harvester"], "peace": []}
    for player in state["players"]:
        assert player.items() >= (expected | {"surrendered": False}).items()
        assert (len(player["project_turns"]), list(player["designs"])) == (19, ["harvester"])


def test_unclaimed_bases_are_dealt_row_by_row():
    def bases(**position):
        return [list(player["base"]) for player in load(**position)["state"]["players"]]

    assert bases() == [[3, 0], [0, 3]]
    assert bases(players=[{}, {"base": [3, 0]}]) == [[0, 3], [3, 0]]


def test_a_unit_is_whole_full_and_facing_east_unless_the_position_says_otherwise():
    stats = asdict(catalogue(37.5)["tank"])
    expected = {"health": stats["max_health"], "supplies": stats["supply_tank"], "stats": stats}
    expected |= {"cargo": 0, "heading": 0, "order": {"kind": "standby"}}
    expected |= {"receive_supply": True, "repairs_itself": True}
    assert load(**with_tank())["state"]["units"]["t"].items() >= expected.items()


def test_every_stat_can_be_overridden():
    names = "cost max_health speed supply_tank cargo_tank sight min_range max_range damage"
    names += " shell_speed blast_radius spread_near spread_far feed_rate"
    names += " body_turn_rate turret_turn_rate"
    stats = {name: n + 0.5 for n, name in enumerate(names.split())}
    assert load(**with_tank(stats=stats))["state"]["units"]["t"]["stats"] == stats


def test_a_players_projects_replace_the_settings():
    me = {"found": ["armor"], "completed": ["tank"], "project_turns": {"armor": 1, "tank": 2}}
    player = load(players=[me])["state"]["players"][0]
    assert (player["found"], player["completed"]) == (["armor"], ["tank"])
    assert player["project_turns"].items() >= me["project_turns"].items()


def test_a_later_turn_has_its_5_kg_in_the_stock_already():
    state = load(turn=7, players=[{"stock": 3}])["state"]
    assert (state["turn"], state["players"][0]["stock"]) == (7, 3)


def test_an_explorer_knows_the_terrain_and_betirium_but_no_units():
    position = {"betirium": {"0,0": {"amount": 9}}, "players": [{}, {"explored": True}]}
    views = load(**position, **with_tank(position=[5, 5], stats={"sight": 0}))["views"]
    assert (views[1]["map"], views[1]["betirium"]["0,0"]) == (MAP, {"amount": 9})
    assert views[1]["units"] == {}
    assert "?" in "".join(views[0]["map"])


def test_a_view_has_its_keys_from_before_the_first_step():
    keys = {"turn", "map", "betirium", "me", "offers", "shells", "units"}
    assert [keys - set(view) for view in load()["views"]] == [set(), set()]


def test_a_state_can_be_given_back_as_a_position():
    units = {"t": TANK, "h": {"kind": "harvester", "owner": 1, "position": [10, 70]}}
    state = load([{}], units=units, betirium={"1,3": {"amount": 99}})["state"]
    assert load(**state)["state"] == state


def test_events_name_the_tick_and_the_shooter_or_the_dead():
    victim = {"kind": "harvester", "owner": 1, "position": [60, 50], "health": 1}
    (events,) = load([{}], units={"t": TANK, "v": victim | {"supplies": 0}})["events"]
    tick = events[-1]["tick"]
    assert events[-2:] == [
        {"kind": "shot", "tick": tick, "unit": "t", "target": "v", "hit": True},
        {"kind": "unit_destroyed", "tick": tick, "unit": "v", "by": "t"},
    ]


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"map": MAP[:3]}, "position.map"),
        ({"map": ["sssb", "sms", "ssss", "bsss"]}, "position.map.*square"),
        ({"map": ["sssb", "swss", "ssss", "bsss"]}, "position.map.*'w'"),
        ({"map": ["ssss", "smss", "ssss", "bsss"]}, "position.map.*bases"),
        ({"weather": "fine"}, "weather"),
        ({"turn": 0}, "position.turn"),
        ({"turn": 41}, "position.turn"),
        ({"betirium": {"1,1": {"amount": 5}}}, "position.betirium.*sand"),
        ({"betirium": {"4,0": {"amount": 5}}}, "position.betirium"),
        ({"betirium": {"a1": {"amount": 5}}}, "position.betirium.*x,y"),
        ({"betirium": {"0,0": {"amount": -5}}}, "position.betirium.*amount"),
        ({"players": [{}] * 3}, "position.players"),
        ({"players": [{"base": [0, 0]}]}, "position.players.*base"),
        ({"players": [{"base": [3, 0]}] * 2}, "position.players.*base"),
        ({"players": [{"stock": -1}]}, "position.players.*stock"),
        ({"players": [{"peace": [1]}]}, "position.players.*peace"),
        ({"players": [{"peace": [0]}]}, "position.players.*peace"),
        ({"players": [{"project_turns": {"armor": 3}}]}, "position.players.*project_turns"),
        ({"players": [{"zones": {"z": [[0, 0], [9, 9]]}}]}, "position.players.*zones"),
        (with_tank(position=[30, 30]), "position.units.t.*mountain"),
        (with_tank(position=[81, 30]), "position.units.t.*off the map"),
        (with_tank(kind="zeppelin"), "position.units.*kind"),
        (with_tank(owner=2), "position.units.t.owner"),
        (with_tank(health=0), "position.units.t.health"),
        (with_tank(health=9999), "position.units.t.health"),
        (with_tank(supplies=9999), "position.units.t.supplies"),
        (with_tank(cargo=1), "position.units.t.cargo"),
        (with_tank(stats={"max_health": 0}), "position.units.t.stats.max_health"),
        (with_tank(stats={"speed": -1}), "position.units.*stats"),
        (with_tank(stats={"luck": 1}), "position.units.t.stats.*luck"),
        (with_tank(order=order("guard")), "position.units.t.order"),
        (with_tank(order=order("overwatch", point=[5, 5], zone="z")), "position.units.t.*zone"),
    ],
)
def test_a_malformed_position_is_refused_with_the_place_and_the_cause(position, words):
    with pytest.raises(ScenarioError, match=words):
        load(**position)
