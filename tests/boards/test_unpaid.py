"""Each reason that the rules give for paying nothing, in its board's words."""

from game.games import ruleset_for
from game.games.boards import board_for
from game.games.starfall.rules.diplomacy import make_contact
from tests.games.kisarra.rules.test_surrender import QUIT, setup
from tests.games.starfall.rules.sandbox import Game, generated


def why(game, played):
    return board_for(game).say(ruleset_for(game).standing(played.state).unpaid)


def test_an_early_surrender_in_kisarra():
    assert why("kisarra", setup().turn(QUIT)) == "Surrender ended the match in its first quarter."


def test_a_written_position_in_starfall():
    assert why("starfall", Game(turn=200).play()) == "Only a generated galaxy pays qubits."


def test_an_early_turn_limit_in_starfall():
    game = generated(turn_limit=1).play()
    assert why("starfall", game) == "The turn limit ended the game before turn 40."


def test_an_early_alliance_in_starfall():
    game = generated()
    make_contact(game.state.players, 0, 1)
    game.play({"stances": {"1": "alliance"}}, {"stances": {"0": "alliance"}})
    assert why("starfall", game) == "An alliance ended the game before turn 40."
