"""A bot's next actions."""

from random import Random

from game.engine.ruleset import BotLevel
from game.games.shapes.bots.building import claim, claim_by_survey
from game.games.shapes.bots.doctrine import DOCTRINES
from game.games.shapes.bots.lookahead import best_plan
from game.games.shapes.bots.planning import plan
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.state import View


def bot_actions(view: View, level: BotLevel, rng: Random) -> list[Action]:
    """A bot looks ahead only as its turn begins, so that battles do not multiply the work."""
    doctrine = DOCTRINES[level]
    if not view.round:
        return [(claim_by_survey if doctrine.surveys else claim)(Field(view), rng)]
    return (best_plan if doctrine.turns_ahead and not view.acted else plan)(view, doctrine, rng)


def bot(view: View, level: BotLevel, rng: Random) -> Action:
    return bot_actions(view, level, rng)[0]
