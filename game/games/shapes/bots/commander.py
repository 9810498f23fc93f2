"""A bot's next action: the first legal idea of its most pressing urge."""

from random import Random

from game.engine.ruleset import BotLevel
from game.games.shapes.bots import building, fighting, marching
from game.games.shapes.bots.doctrine import DOCTRINES
from game.games.shapes.bots.picture import Picture
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.legality import bar
from game.games.shapes.rules.orders import Action, End
from game.games.shapes.rules.state import View

URGES = (
    fighting.close_ring,
    fighting.flee,
    fighting.shoot,
    fighting.lift_siege,
    building.found,
    building.paint,
    fighting.attack,
    fighting.besiege,
    fighting.use_tanks,
    fighting.guard,
    building.advance,
    building.save,
    marching.deliver,
    marching.embark,
    marching.march,
    building.muster,
    fighting.storm,
)


def bot(view: View, level: BotLevel, rng: Random) -> Action:
    if not view.round:
        return building.claim(Field(view), rng)
    picture = Picture(view, DOCTRINES[level])
    if view.acted and rng.random() < picture.doctrine.dawdling:
        return End()
    urges = URGES if picture.points else (building.paint,)
    return next((idea for urge in urges for idea in urge(picture) if not bar(picture, idea)), End())
