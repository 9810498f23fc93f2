"""Odds, verdicts and warnings, against what the rules then do."""

import re

from django.urls import reverse
from msgspec.structs import replace

from game.boards.board import Viewpoint
from game.games.starfall.rules.events import Battle, News
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.board.driver import FULL, Driver, fleet, stage_of, words
from tests.games.starfall.rules.sandbox import Game, colony, related, row
from tests.games.starfall.rules.sandbox import fleet as at


def about_to_reach(star, x, owner=0, **ships):
    return {"owner": owner, "x": x, "y": 0, "waypoints": [star], "ships": ships}


def fighting(text):
    return re.search(r"Odds (?:at Near )?(.*?)One turn", text)[1]


def report_of(game, seat, report=None):
    report = report or game.last.reports[seat]
    names = ["Ann", "Ben", "Cy"]
    return words(stage_of(Viewpoint(game.view(seat), None, False, names, 1, lambda step: report)))


def test_a_battleship_queued_at_an_undefended_colony_is_in_the_odds():
    colonies = {"home": {"owner": 0, "stockpile": 90, **FULL}}
    driver = Driver({"raid": about_to_reach("home", 0.3, 1, cruiser=1)}, colonies, "war")
    assert "Odds this turn Colony bombed" in driver.says(star="home")
    driver.edit("colony", star="home", set="add:battleship")
    assert "Odds this turn Victory" in driver.says(star="home")
    driver.play()
    assert "Battle at Home Victory" in driver.says()


def test_a_war_declared_in_orbit_brings_no_fight_this_turn():
    ships = {"mine": fleet("near", battleship=4), "theirs": fleet("near", 1, cruiser=2)}
    driver = Driver(ships, relation="peace")
    driver.edit("stance", seat=1, stance="war")
    assert "Odds in 2 turns Victory" in driver.says(star="near")
    driver.play()
    assert "Battle at" not in driver.says()
    assert "Odds this turn Victory" in driver.says(star="near")


def test_fleets_that_arrive_together_have_the_odds_of_their_star():
    ships = {
        "a": about_to_reach("near", 1.3, battleship=1),
        "b": about_to_reach("near", 1.8, battleship=2),
        "theirs": fleet("near", 1, cruiser=6),
    }
    driver = Driver(ships, relation="war")
    odds = {fighting(driver.says(**q)) for q in ({"star": "near"}, {"fleet": "a"}, {"fleet": "b"})}
    assert len(odds) == 1
    assert "Battleship 3" in odds.pop()


def test_a_previewed_split_has_the_odds_that_it_will_have_once_ordered():
    driver = Driver({"a": fleet(battleship=5), "b": fleet("near", 1, cruiser=6)}, relation="war")
    previewed = fighting(driver.says(fleet="a", to="near", battleship=2))
    driver.edit("send", fleet="a", to="near", battleship=2)
    assert "Battleship 2" in previewed
    assert fighting(driver.says(fleet="a+0")) == previewed


def test_an_ally_is_no_enemy():
    fleets = {
        "mine": at(0, "a", battleship=3),
        "ally": at(1, "a", battleship=3),
        "probes": at("probes", "a", cruiser=2),
    }
    game = Game(row("a"), None, fleets, related(2, alliance=["01"]), settings={"mode": "survival"})
    report = game.play().last.reports[0]
    assert "Battle at a Victory" in report_of(game, 0)
    [battle] = game.reported(0, Battle)
    unnamed = replace(battle, space=[replace(side, enemies=[]) for side in battle.space])
    assert "Battle at a Victory" in report_of(game, 0, replace(report, events=[unnamed]))


def test_a_failed_landing_is_no_victory_and_the_defender_is_told_that_it_held():
    fleets = {"mine": at(0, "a", battleship=4, transport=2), "theirs": at(1, "a", destroyer=1)}
    players = related(2, war=["01"], p0={"invade": ["a"]})
    game = Game(row("a"), {"a": colony(1, 8, troops=9)}, fleets, players).play()
    assert "transport" not in game.ships()
    assert "Battle at a Won in orbit. Invasion repelled" in report_of(game, 0)
    assert "Battle at a Fleet destroyed. Colony held" in report_of(game, 1)


def test_a_colony_ship_that_finds_its_star_taken_is_reported_once():
    driver = Driver({"a": about_to_reach("rival", 3.0, colony_ship=1)}, colonize=["rival"])
    driver.play()
    assert "You could not land at Rival: Ben had a colony there already." in driver.says()
    driver.play()
    assert "could not land" not in driver.says()


def test_a_tiny_bombardment_is_not_shown_as_none():
    driver = Driver({"a": fleet("rival", cruiser=1)}, relation="war", bombard=["rival"])
    driver.state.players[1].tech["chemistry"] = 40
    driver.play()
    assert "<0.01 damage" in driver.says()


def test_a_rally_point_that_is_unmarked_is_told_the_same_way_everywhere():
    driver = Driver(colonies={"home": {"owner": 0, "stockpile": 90, "queue": ["cruiser"], **FULL}})
    driver.edit("mark", star="near", mark="rally_points", state="on")
    driver.edit("colony", star="home", set="rally:near")
    assert "stay here" not in driver.says(star="home")
    driver.edit("mark", star="near", mark="rally_points", state="off")
    driver.edit("mark", star="rival", mark="rally_points", state="on")
    trouble = "Near is not a rally point"
    assert f" selected>Stay: {trouble}<" in driver.stage(star="home")
    assert f"New ships stay here: {trouble}." in driver.says(star="home")
    assert f"Stay: {trouble}" in driver.says(page="colonies")
    driver.play()
    assert [each.waypoints for each in RULESET.view(driver.state, 0).fleets.values()] == [[]]


def test_a_rally_point_out_of_reach_is_named():
    driver = Driver(colonies={"home": {"owner": 0, "rally": "lost"}}, rally_points=["lost"])
    assert "New ships stay here: Lost is out of reach." in driver.says(star="home")


def test_a_first_visit_to_the_ancient_star_soon_after_news_is_not_told_as_the_manual_says(
    client, db
):
    stars = {"a": {"x": 0, "y": 0}, "b": {"x": 0.3, "y": 0, "trait": "ancient"}}
    earlier = [{"turn": 1, "topic": "expansion"}]
    told = [
        Game(stars, None, {"f": at(0, "ab", cruiser=1)}, turn=turn, news=earlier)
        .play()
        .events(News)
        for turn in (20, 21)
    ]
    assert told == [[], [News(21, "ancient_visited", star="b")]]
    manual = words(client.get(reverse("lobby:manual", args=["starfall"])).text)
    assert re.search(r"needs 20 turns[^.]*otherwise never told[^.]*first visit", manual)
