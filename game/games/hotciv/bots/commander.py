"""A bot's next actions."""

from random import Random

from game.engine.ruleset import BotLevel
from game.games.hotciv.bots.doctrine import DOCTRINES
from game.games.hotciv.bots.lookahead import best_by_playouts
from game.games.hotciv.bots.picture import Picture
from game.games.hotciv.bots.tactics import best_of
from game.games.hotciv.bots.turn import next_run
from game.games.hotciv.rules.orders import ACTIONS_PER_TURN, Action
from game.games.hotciv.rules.view import View


def bot_actions(view: View, level: BotLevel, rng: Random) -> list[Action]:
    doctrine = DOCTRINES[level]
    run = next_run(Picture(view, doctrine), rng, best_by_playouts if doctrine.playouts else best_of)
    return run[: ACTIONS_PER_TURN - view.actions]


def bot(view: View, level: BotLevel, rng: Random) -> Action:
    return bot_actions(view, level, rng)[0]
