from functools import reduce
from operator import add, mul, truediv

import pytest

from game.games.starfall.board.quantum import quantum_effect
from game.games.starfall.rules.economy import forecast_empire, turns_to_level
from game.games.starfall.rules.events import Built
from game.games.starfall.rules.guesswork import estimated_tech
from game.games.starfall.rules.outlook import Delivery, schedules
from game.games.starfall.rules.threats import threats
from game.quantum import BONUSES
from tests.games.starfall.rules.sandbox import (
    Game,
    colony,
    fleet,
    flying,
    generated,
    move,
    related,
    row,
    star,
)

DRAFT = {"colonies": {"a": {"queue": ["colony_ship", "cruiser"], "stimulate": True}}}


def realm():
    stars = {"a": star(0, trait="rich"), "b": star(1, trait="pleasant")}
    colonies = {"a": colony(0, 7, 7), "b": colony(0, 2, 1, policy="normal", stimulate=True)}
    return Game(stars, colonies, players=[{"supplies": 9, "tech": {"chemistry": 9}}, {}])


def test_the_forecast_of_a_draft_is_exactly_what_happens():
    game = realm()
    forecast = forecast_empire(game.empire(DRAFT))
    game.play(DRAFT)
    assert [each.after for each in forecast.colonies.values()] == [game["a"], game["b"]]
    assert (forecast.supplies_left.value, forecast.research.value) == (
        game.me.supplies,
        game.me.score,
    )


def test_a_draft_and_its_forecasts_leave_the_view_alone():
    game = realm()
    schedules(game.empire(DRAFT))
    assert game.view() == realm().view()


def test_a_breakdown_names_only_what_counts_and_comes_to_its_value():
    forecast = forecast_empire(realm().empire(DRAFT)).colonies["a"]
    names = ["Population", "Staffed factories", "Rich", "Chemistry", "Stimulation"]
    assert [term.name for term in forecast.industry.terms] == names
    steps = {"+": add, "×": mul, "÷": truediv, "at most": min, "at least": max}
    for figure in (forecast.industry, forecast.growth, forecast.active_research):
        total = reduce(lambda n, term: steps[term.operation](n, term.amount), figure.terms, 0)
        assert total == figure.value


def test_the_schedule_tells_what_is_built_and_when():
    game, built = realm(), []
    expected = schedules(game.empire(DRAFT), 6)["a"]
    for turns in range(1, 7):
        events = game.play(DRAFT if turns == 1 else {}).events(Built)
        built += [Delivery(turns, *i) for e in events if e.star == "a" for i in e.projects.items()]
    assert built == expected
    assert {each.project for each in built} == {"colony_ship", "cruiser"}


def test_turns_to_the_next_level():
    empire = Game(players=[{"progress": {"physics": 10}}, {}]).empire()
    assert [turns_to_level(empire, "physics", points) for points in (20, 19, 0)] == [2, 3, None]


def test_the_timetable_gives_the_turn_of_each_arrival():
    stars = {"a": star(0, type="giant"), "b": star(1.6), "c": star(3.3)}
    game = Game(stars, fleets={"f": fleet(0, "a", cruiser=1)})
    empire = game.empire(move("f", "c"))
    assert empire.chart.timetable(empire.fleets["f"]) == [("b", 6), ("c", 11)]
    assert empire.chart.reachable(empire.fleets["f"]) == {"a": 0, "b": 6, "c": 11}
    empire = game.play(move("f", "c"), turns=2).empire()
    assert empire.chart.timetable(empire.fleets["f"]) == [("b", 4), ("c", 9)]
    assert [game.play(turns=n).fleets()[0].star for n in (4, 4, 1)] == ["b", None, "c"]


def test_the_timetable_knows_that_fleets_on_one_route_merge_and_slow_down():
    fleets = {"f": fleet(0, "ab", battleship=1), "g": fleet(0, "ab", transport=1)}
    game = Game({"a": star(0, type="nebula"), "b": star(1.6)}, fleets=fleets)
    assert game.empire().timetable(game.state.fleets["f"]) == [("b", 6)]
    assert [game.play(turns=n).fleets()[0].star for n in (5, 1)] == [None, "b"]


def test_a_rival_s_levels_are_estimated_from_its_score_and_the_common_start():
    game = Game(players=related(2, p1={"score": 4 * 50 + 75, "tech": {"physics": 9}}))
    assert sorted(estimated_tech(game.view(), 1).values()) == [1, 1, 1, 2]
    game = generated(mode="survival")
    assert estimated_tech(game.view(), 1) == game.me.tech


def test_threats_are_others_fleets_bound_for_what_is_mine():
    fleets = {
        "foe": flying(1, 1.0, "a", cruiser=1),
        "neighbour": flying(2, 0.3, "a", cruiser=1),
        "ally": flying(3, 0.3, "a", cruiser=1),
        "leaving": flying(1, 0.3, "b", cruiser=1),
    }
    game = Game(row("a      b"), {"a": colony()}, fleets, related(4, war=["01"], alliance=["03"]))
    found = [(each.id, each.turns, each.hostile) for each in threats(game.view())]
    assert found == [("neighbour", 1, False), ("foe", 3, True)]


@pytest.mark.parametrize("bonus", BONUSES)
def test_each_quantum_level_has_its_own_phrase(bonus):
    assert len({quantum_effect(bonus, level) for level in range(30)}) == 30
