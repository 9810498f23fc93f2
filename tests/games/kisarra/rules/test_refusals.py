"""Orders that are refused, through the scenario format."""

import pytest

from game.engine.errors import OrdersError
from game.games.kisarra.rules.designs import KINDS, TYPE_OF
from game.scenarios import play
from tests.games.kisarra.rules.sandbox import (
    as_json,
    depot,
    order,
    position,
    rectangle,
    route,
    setup,
    unit,
)

POINT, OFF_MAP = [100, 100], [400.1, 100]
SHAPE = rectangle(0, 0, 99, 99)
UNITS = {kind: unit(kind, (200, 200)) for kind in KINDS} | {"theirs": depot((225, 300), 1)}
ME = {"zones": {"z": SHAPE}, "found": ["tank", "heavy_tank"], "stock": 1000}
TAKEN_BY = [
    (order("auto_harvest"), {"harvester"}),
    (order("harvest", zone="z"), {"harvester"}),
    (order("patrol", zone="z"), {"patrol_buggy"}),
    (order("overwatch", point=POINT, zone="z"), {"patrol_buggy", "tank"}),
    (order("guard"), {"cannon", "artillery"}),
    (order("suppress", direction=10), {"artillery"}),
    (order("station", point=POINT), {"scout_bike"}),
    (order("deploy", point=POINT), {"depot_carrier"}),
    (order("feed", point=POINT), {"supply_truck"}),
    (order("shuttle", load_at=POINT, unload_at=POINT), {"freight_truck"}),
    (route(POINT), set(KINDS) - {"depot"}),
    (order("standby"), set(KINDS)),
]


def to(id_, given):
    return {"units": {id_: {"order": given}}}


def scenario(*steps, **settings):
    start = position(UNITS, me=ME, mountains=[(5, 5)])
    keys = {"game": "kisarra", "players": 2, "seed": 1, "settings": settings}
    return play(as_json(keys | {"position": start, "steps": steps}))


@pytest.mark.parametrize(("given", "types"), TAKEN_BY, ids=[given["kind"] for given, _ in TAKEN_BY])
def test_each_order_is_taken_by_its_types_and_their_upgrades_alone(given, types):
    game = setup(UNITS, me=ME)

    def takes(kind):
        try:
            game.parse(to(kind, given))
        except OrdersError:
            return False
        return True

    assert set(filter(takes, KINDS)) == {kind for kind in KINDS if TYPE_OF[kind] in types}


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        (to("theirs", order("standby")), "no unit"),
        (to("nobody", order("standby")), "no unit"),
        ({"units": {"theirs": {"repairs_itself": False}}}, "no unit"),
        (to("tank", order("dance")), "dance"),
        (to("tank", order("standby", point=POINT)), "point"),
        (to("tank", route()), "route"),
        (to("tank", route(*[POINT] * 10)), "route"),
        (to("tank", route(POINT, OFF_MAP)), "off the map"),
        (to("tank", route([-0.1, 5])), "off the map"),
        (to("tank", route([1, 2, 3])), "route"),
        (to("cannon", order("guard", point=OFF_MAP)), "off the map"),
        (to("scout_bike", order("station", point=OFF_MAP)), "off the map"),
        (to("depot_carrier", order("deploy")), "point"),
        (to("freight_truck", order("shuttle", load_at=POINT, unload_at=OFF_MAP)), "off the map"),
        (to("artillery", order("suppress")), "direction"),
        (to("harvester", order("auto_harvest", caution="timid")), "caution"),
        (to("harvester", order("harvest", zone="y")), "no zone"),
        (to("patrol_buggy", order("patrol", zone="z", targets="scouts")), "targets"),
        (to("patrol_buggy", order("patrol", zone="z")) | {"zones": {"z": None}}, "no zone"),
        (to("tank", order("overwatch", point=POINT, zone="y")), "no zone"),
        (to("supply_truck", order("feed", point=POINT, source="depot_carrier")), "source"),
        (to("supply_truck", order("feed", point=POINT, source="theirs")), "source"),
        ({"zones": {"y": SHAPE[:2]}}, "zones"),
        ({"zones": {"y": [[n, n % 2] for n in range(65)]}}, "zones"),
        ({"zones": {"y": [*SHAPE, OFF_MAP]}}, "off the map"),
        ({"zones": {"": SHAPE}}, "name"),
        ({"zones": {"\u200b \u2060": SHAPE}}, "name"),
        ({"build": {"tank": 1}}, "not completed"),
        ({"build": {"depot": 1}}, "deploying"),
        ({"build": {"harvester": -1}}, "build"),
        ({"build": {"harvester": 1.5}}, "build"),
        ({"research": "cannon"}, "found"),
        ({"research": "harvester"}, "already"),
        ({"research": "heavy_tank"}, "needs"),
        ({"research": "lasers"}, "research"),
        ({"diplomacy": {0: "peace"}}, "another player"),
        ({"diplomacy": {2: "peace"}}, "another player"),
        ({"diplomacy": {1: "truce"}}, "diplomacy"),
        ({"retreat": True}, "retreat"),
    ],
)
def test_a_faulty_order_is_refused_with_its_reason_and_the_turn_is_not_played(orders, reason):
    result = scenario({0: orders})
    (refusal,) = result["refused"]
    assert (refusal["step"], refusal["seat"]) == (0, 0)
    assert reason in refusal["reason"]
    assert (result["state"]["turn"], result["events"]) == (1, [])


def test_a_point_on_a_mountain_or_on_the_maps_edge_is_accepted():
    result = scenario({0: to("tank", route((110, 110), (400, 0)))})
    assert (result["refused"], result["state"]["turn"]) == ([], 2)


def test_diplomacy_is_refused_where_the_settings_turn_it_off():
    step = {0: {"diplomacy": {1: "peace"}}}
    assert scenario(step)["refused"] == []
    assert "diplomacy is off" in scenario(step, diplomacy=False)["refused"][0]["reason"]


def test_a_rivals_zone_cannot_be_used():
    game = setup(UNITS, rival={"zones": {"z": SHAPE}})
    with pytest.raises(OrdersError, match="no zone"):
        game.parse(to("harvester", order("harvest", zone="z")))


def test_orders_after_the_last_turn_are_refused():
    result = scenario({}, {0: {}}, turns=1)
    assert [(refusal["step"], refusal["reason"]) for refusal in result["refused"]] == [
        (1, "the game is over")
    ]
