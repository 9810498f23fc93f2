import pytest

from game.games.starfall.rules.events import Battle, Contact, Offered, RelationChanged
from tests.games.starfall.rules.sandbox import Game, colony, fleet, related, row


def stance(**towards):
    return {"stances": {seat[1:]: relation for seat, relation in towards.items()}}


def test_one_side_s_vision_makes_a_mutual_and_lasting_contact_at_peace():
    game = Game(row("a      b       c"), {"a": colony()}, {"g": fleet(1, "b", cruiser=1)}).play()
    assert game.events(Contact) == [Contact(0, 1, "b"), Contact(1, 0, None)]
    game.play({}, {"moves": [{"fleet": "g", "to": "c"}]}, turns=3)
    assert [player.relations for player in game.state.players] == [{1: "peace"}, {0: "peace"}]


def test_contact_needs_no_scouting_and_an_ally_s_vision_counts():
    players = [*related(2, alliance=["01"]), {}, {}]
    game = Game(row("a    b"), {"a": colony(1), "b": colony(2)}, players=players).play()
    assert game.me.relations == {1: "alliance", 2: "peace"}
    assert game.reported(0, Contact) == [Contact(0, 2, None)]


@pytest.mark.parametrize(
    ("ours", "theirs", "relation"),
    [
        ("war", "alliance", "war"),
        ("peace", "war", "war"),
        ("alliance", "peace", "peace"),
        ("alliance", "alliance", "alliance"),
    ],
)
def test_the_less_friendly_stance_prevails(ours, theirs, relation):
    game = Game(players=related(3)).play(stance(s1=ours), stance(s0=theirs))
    assert game.me.relations[1] == game.state.players[1].relations[0] == relation


def test_war_and_peace_take_effect_the_turn_after():
    fleets = {"f": fleet(0, "a", transport=1), "g": fleet(1, "a", transport=1)}
    game = Game(fleets=fleets, players=related(2)).play(stance(s1="war"))
    assert game.reported(1, RelationChanged) == [RelationChanged(1, 0, "war")]
    assert not game.events(Battle)
    assert game.play(stance(s1="peace")).events(Battle)
    assert not game.play().events(Battle)


def test_an_offer_is_told_once_to_its_receiver():
    game = Game(players=related(3)).play(stance(s1="alliance"))
    assert [game.reported(seat, Offered) for seat in (1, 2)] == [[Offered(1, 0, "alliance")], []]
    assert game.play().events(Offered) == []


def test_no_alliance_forms_with_the_ally_of_an_enemy():
    game = Game(players=related(4, war=["02"], alliance=["12"], p1={}))
    game.play(stance(s1="alliance"), stance(s0="alliance"))
    assert (game.me.relations[1], game.me.stances[1]) == ("peace", "alliance")
    assert game.state.players[1].relations[2] == "alliance"


def test_a_war_between_two_allies_of_a_seat_breaks_both_alliances_and_their_stances():
    game = Game(players=related(4, alliance=["01", "02"])).play({}, stance(s2="war"))
    assert game.me.relations == game.me.stances == dict.fromkeys((1, 2, 3), "peace")
    assert game.state.players[1].stances[0] == "peace"


def test_new_alliances_form_in_seat_order():
    game = Game(players=related(3, war=["12"]))
    game.play(stance(s1="alliance", s2="alliance"), stance(s0="alliance"), stance(s0="alliance"))
    assert game.me.relations == {1: "alliance", 2: "peace"}


def test_a_war_with_the_dead_blocks_no_alliance():
    game = Game(players=related(4, war=["02"], alliance=["12"], p2={"alive": False}))
    assert game.play(stance(s1="alliance"), stance(s0="alliance")).me.relations[1] == "alliance"


def test_a_seat_makes_no_offer_in_the_turn_of_its_defeat():
    raiders = {"n": fleet("neutral", "a", battleship=2)}
    game = Game(colonies={"a": colony()}, fleets=raiders, players=related(3))
    assert not game.play(stance(s1="alliance")).me.alive
    assert game.events(Offered) == []
