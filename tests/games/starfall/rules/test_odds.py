from random import Random

import pytest
from msgspec.structs import replace

from game.engine.codec import digest, plain
from game.games.starfall.rules.economy import forecast_empire
from game.games.starfall.rules.empire import empire_of
from game.games.starfall.rules.events import Battle
from game.games.starfall.rules.figures import BRANCHES, SHIPS
from game.games.starfall.rules.odds import odds_at, odds_of
from game.games.starfall.rules.verdicts import fought_by
from game.games.starfall.ruleset import RULESET
from tests.games.starfall.rules.sandbox import (
    Game,
    colony,
    enemies,
    fleet,
    flying,
    related,
    row,
    star,
)

STARS = "abcde"


def rounded(data):
    """Ships that are pooled in another order can differ in the last bit."""
    if isinstance(data, dict):
        return {key: rounded(value) for key, value in data.items()}
    if isinstance(data, list):
        return [rounded(value) for value in data]
    return round(data, 7) if isinstance(data, float) else data


def some(rng, choices):
    return [each for each in choices if rng.random() < 0.6]


def skirmish(rng):
    """Three seats and the neutrals on a line of stars, close enough for one-turn hops."""
    stars = {id_: star(0.3 * index) for index, id_ in enumerate(STARS)}
    colonies = {
        id_: colony(
            rng.randrange(3),
            rng.randint(2, 10),
            rng.randint(0, 10),
            troops=rng.randint(0, 6),
            stockpile=rng.choice([0, 200]),
            queue=some(rng, SHIPS),
            stimulate=rng.random() < 0.5,
        )
        for id_ in some(rng, STARS)
    }
    fleets = {}
    for index in range(rng.randint(3, 9)):
        owner, route = rng.choice([0, 0, 1, 1, 2, "neutral"]), rng.sample(STARS, rng.randint(1, 3))
        ships = {ship: rng.randint(1, 5) for ship in some(rng, SHIPS) or ["cruiser"]}
        under_way = flying(owner, rng.uniform(0, 1.2), route, **ships)
        fleets[f"f{index}"] = fleet(owner, route, **ships) if rng.random() < 0.6 else under_way
    seats = {
        f"p{seat}": {
            "tech": {branch: rng.randrange(4) for branch in BRANCHES},
            "inventions": {"improved_slugs": 1, "dropships": 1},
            "supplies": rng.randint(0, 20),
            "bombard": some(rng, STARS),
            "invade": some(rng, STARS),
        }
        for seat in range(3)
    }
    game = Game(stars, colonies, fleets, related(3, war=some(rng, ["01", "02", "12"]), **seats))
    draft = {
        "stances": {"1": rng.choice(["war", "peace"])},
        "bombard": some(rng, STARS),
        "colonies": {
            id_: {"queue": some(rng, SHIPS)} for id_, each in colonies.items() if not each["owner"]
        },
        "moves": [
            {"fleet": id_, "to": rng.choice(STARS)}
            for id_ in some(rng, fleets)
            if fleets[id_]["owner"] == 0
        ],
    }
    return game, draft


def test_with_nothing_hidden_the_forecasts_are_the_next_turn():
    fights = 0
    for seed in range(120):
        game, draft = skirmish(Random(seed))
        view = replace(RULESET.unfog(game.state), seat=0)
        empire, untouched = empire_of(view, RULESET.parse_orders(view, draft)), digest(view)
        at_stars = {id_: odds_at(view, empire, id_) for id_ in STARS}
        of_fleets = [odds_of(view, empire, id_) for id_ in empire.fleets]
        economy = forecast_empire(empire)
        assert digest(view) == untouched

        battles = game.play(draft).events(Battle)
        fought = {each.star: rounded(plain(each)) for each in battles if fought_by(each, 0)}
        now = {id_: odds.battle for id_, odds in at_stars.items() if odds and odds.turns == 1}
        assert rounded(plain(now)) == fought, seed
        for odds in of_fleets:
            assert not odds or odds.turns > 1 or odds.battle == now[odds.battle.star], seed
        assert (economy.research.value, economy.supplies_left.value) == (
            game.me.score,
            game.me.supplies,
        )
        for id_ in economy.colonies.keys() - fought.keys():
            assert economy.colonies[id_].after == game[id_], seed
        fights += len(fought)
    assert fights > 50


@pytest.mark.parametrize("distance", [0.3, 1.0])
def test_ships_that_are_built_in_time_join_the_fight(distance):
    raid = {"raid": flying(1, distance, "a", cruiser=1)}
    game = Game(row("a"), {"a": colony(0, 5, stockpile=90)}, raid, enemies())
    draft = {"colonies": {"a": {"queue": ["battleship"]}}}
    turns, battle = odds_at(game.view(), game.empire(draft), "a")
    assert battle.space[0].ships == {"battleship": 1}
    assert game.play(draft, turns=turns).events(Battle) == [battle]


def test_a_fleet_s_odds_are_at_the_blockade_that_stops_it():
    fleets = {"f": fleet(0, "abc", cruiser=2), "wall": fleet(1, "b", cruiser=1)}
    game = Game(row("a   b   c"), {"a": colony()}, fleets, enemies())
    turns, battle = odds_of(game.view(), game.empire(), "f")
    assert (turns, battle.star) == (3, "b")
    assert game.play(turns=turns).events(Battle) == [battle]


def test_an_unseen_garrison_is_taken_to_be_full():
    players = enemies(p0={"scouted": ["b"], "invade": ["b"]})
    fleets = {"f": fleet(0, "ab", transport=3)}
    game = Game(row("a   b"), {"a": colony(), "b": colony(1)}, fleets, players)
    [invasion] = odds_of(game.view(), game.empire(), "f").battle.invasions
    assert (invasion.troops, invasion.conquered) == (10, False)


def test_guardians_out_of_sight_are_counted():
    fleets = {"g": fleet("guardians", "b", battleship=8), "f": fleet(0, "ab", cruiser=2)}
    game = Game(row("a       b"), fleets=fleets)
    assert "g" not in game.view().fleets
    assert odds_at(game.view(), game.empire(), "b").battle.space[1].lost == {"cruiser": 2}
