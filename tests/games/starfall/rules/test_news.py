import pytest

from game.games.starfall.rules.events import News
from tests.games.starfall.rules.sandbox import Game, colony, enemies, fleet, flying, star


def topics(game):
    return [item.topic for item in game.reported(None, News)]


def landing(stars, colonies, *, trait="normal", fleets=None, **keys):
    """Two seats hold that many colonies, and one more is founded."""
    sky = {f"s{n}": star(5 * n) for n in range(stars - 1)} | {"a": star(-5, trait=trait)}
    held = {f"s{n}": colony(n % 2) for n in range(colonies)}
    fleets = {"f": fleet(0, "a", colony_ship=1)} | (fleets or {})
    return Game(sky, held, fleets, [{"colonize": ["a"]}, {}], **keys).play()


def assault(guardians, destroyers, **keys):
    fleets = {"f": fleet(0, "a", destroyer=destroyers)}
    return Game(fleets=fleets | {"g": fleet("guardians", "a", battleship=guardians)}, **keys).play()


@pytest.mark.parametrize(("stars", "thresholds"), [(26, [7, 13, 20]), (13, [6, 7, 10])])
def test_expansion_is_news_at_each_quarter_but_not_below_three_colonies_a_seat(stars, thresholds):
    reported = [n + 1 for n in range(2, stars - 1) if topics(landing(stars, n)) == ["expansion"]]
    assert reported == thresholds


@pytest.mark.parametrize(("turn", "told"), [(29, []), (30, ["expansion"])])
def test_ordinary_news_needs_twenty_turns_since_any_other(turn, told):
    game = landing(26, 6, turn=turn, news=[{"turn": 10, "topic": "defeat"}])
    assert topics(game) == told
    assert topics(game.play()) == []


def test_special_news_ignores_the_quiet_period_and_drops_ordinary_news():
    recent = [{"turn": 1, "topic": "expansion"}]
    game = landing(8, 7, trait="ancient", turn=2, news=recent)
    assert topics(game) == ["all_colonized", "ancient_colonized"]
    assert topics(landing(26, 6, trait="ancient")) == ["ancient_colonized"]


def test_a_threshold_fires_once_even_if_the_count_falls_and_returns():
    sky = {f"s{n}": star(5 * n) for n in range(26)}
    held = {f"s{n}": colony(n % 2) for n in range(7)}
    fleets = {"f": fleet(0, ["s1"], battleship=5, colony_ship=1)}
    game = Game(sky, held, fleets, enemies()).play({"bombard": ["s1"]})
    assert topics(game.play({"colonize": ["s1"]})) == []
    assert len(game.state.colonies) == 7


@pytest.mark.parametrize(("scouted", "told"), [([], ["ancient_visited"]), (["a"], [])])
def test_only_the_first_visit_to_the_ancient_star_is_news(scouted, told):
    fleets = {"f": flying(0, 0.2, "a", cruiser=1)}
    game = Game({"a": star(0, trait="ancient")}, None, fleets, [{}, {"scouted": scouted}])
    assert topics(game.play()) == told


def test_a_damaged_guardian_is_no_news_but_a_dead_one_is():
    assert topics(assault(8, 4)) == []
    assert assault(8, 5).events(News) == [News(1, "guardian_killed", star="a", count=7)]


def test_the_last_guardian_s_death_is_special_and_opens_the_routes():
    game = assault(1, 5, turn=2, news=[{"turn": 1, "topic": "expansion"}])
    assert (topics(game), game.view(1).guarded) == (["guardians_defeated"], [])


def test_a_defeat_names_the_seat_to_everyone():
    game = Game(colonies={"a": colony(1)}, fleets={"n": fleet("neutral", "a", battleship=2)}).play()
    assert game.view(None).news == game.reported(0, News) == [News(1, "defeat", seat=1)]
