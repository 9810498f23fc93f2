import pytest

from tests.games.kisarra.rules.sandbox import AT_PEACE, cannon, prey, setup

STANDOFF = {"gun": cannon((200, 200)), "foe": prey((220, 200))}


def say(mine=None, theirs=None):
    stances = {0: (1, mine), 1: (0, theirs)}
    return {seat: {"diplomacy": {to: word}} for seat, (to, word) in stances.items() if word}


def peace(game):
    return [player.peace for player in game.players]


def test_everyone_starts_at_war():
    assert peace(setup(seats=3)) == [[], [], []]


def test_an_offer_alone_changes_nothing_and_only_its_target_sees_it():
    game = setup(STANDOFF, seats=3).turn(say("peace"))
    assert (peace(game), len(game.shots())) == ([[], [], []], 20)
    assert [game.view(seat)["offers"] for seat in range(3)] == [[], [0], []]


def test_matching_offers_silence_the_guns_at_once():
    game = setup(STANDOFF).turn(say("peace", "peace"))
    assert (peace(game), game.shots()) == ([[1], [0]], [])


def test_an_offer_stands_until_it_is_taken_up():
    game = setup().turn(say("peace")).wait(2).turn(say(theirs="peace"))
    assert peace(game) == [[1], [0]]


def test_war_withdraws_an_offer():
    game = setup().turn(say("peace")).turn(say("war"))
    assert game.view(1)["offers"] == []
    assert peace(game.turn(say(theirs="peace"))) == [[], []]


def test_an_offer_withdrawn_in_the_turn_it_is_taken_up_makes_no_lasting_peace():
    assert peace(setup().turn(say("peace")).turn(say("war", "peace"))) == [[], []]


@pytest.mark.parametrize("orders", [say("war"), say(theirs="war"), say("war", "war")])
def test_war_ends_a_peace_after_that_turns_ticks(orders):
    game = setup(STANDOFF, **AT_PEACE).turn(orders)
    assert (peace(game), game.shots()) == ([[], []], [])
    assert game.wait().shot_ticks("gun")[0] == 205


def test_war_clears_both_offers():
    game = setup().turn(say("peace", "peace")).turn(say("war", "peace"))
    assert [game.view(seat)["offers"] for seat in (0, 1)] == [[], []]
    assert peace(game.turn(say("peace"))) == [[], []]


def test_peace_binds_only_its_two_sides():
    game = setup(STANDOFF | {"third": prey((230, 200), owner=2)}, seats=3, **AT_PEACE).wait()
    assert game.targets("gun") == ["third"]
