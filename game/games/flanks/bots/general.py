"""A bot's orders for either kind of step."""

from random import Random

from game.engine.ruleset import BotLevel
from game.games.flanks.bots.deploying import deploy
from game.games.flanks.bots.doctrine import DOCTRINES
from game.games.flanks.bots.intelligence import enemy_garrisons
from game.games.flanks.bots.lookahead import best_marches
from game.games.flanks.bots.manoeuvre import plan_marches
from game.games.flanks.rules.orders import Orders
from game.games.flanks.rules.view import View


def bot(view: View, level: BotLevel, rng: Random) -> Orders:
    seat, doctrine = view.seat, DOCTRINES[level]
    assert seat is not None
    if view.phase == "march":
        choose = best_marches if doctrine.worlds else plan_marches
        return Orders(marches=choose(view, seat, doctrine, rng))
    enemy = enemy_garrisons(view, seat)
    return Orders(
        battles={
            region: deploy(view, seat, region, enemy[region], doctrine, rng)
            for region in view.battles
        }
    )
