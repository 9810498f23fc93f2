"""Puts a bot's decisions together as orders."""

from random import Random

from game.engine.ruleset import BotLevel
from game.games.starfall.bots.doctrine import DOCTRINES
from game.games.starfall.bots.expansion import free_stars, scout, settle
from game.games.starfall.bots.picture import Picture
from game.games.starfall.bots.plan import Plan
from game.games.starfall.bots.production import instruct_colonies, military_needs
from game.games.starfall.bots.science import choose_branch
from game.games.starfall.bots.statecraft import choose_stances, choose_victim
from game.games.starfall.bots.warfare import wage_war
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.view import View

_READY_SHORTFALL = 0.15
"""A bot goes to war once it lacks no more than this share of its warships, and no transports."""


def bot(view: View, level: BotLevel, rng: Random) -> Orders:
    picture = Picture(view, DOCTRINES[level])
    plan, free, victim = Plan(picture), free_stars(picture), choose_victim(picture)
    needs = military_needs(picture, victim)
    ready = needs.power <= _READY_SHORTFALL * picture.power(picture.ships) and needs.transports < 1
    colonize = settle(picture, plan, free, rng)
    if view.mode == "normal":
        scout(picture, plan, rng)
    marks = wage_war(picture, plan, victim)
    arming = victim is not None or bool(picture.enemies) or view.mode == "survival"
    return Orders(
        research=choose_branch(picture, arming),
        colonies=instruct_colonies(picture, needs, len(free)),
        moves=plan.moves,
        colonize=colonize,
        bombard=marks.bombard,
        invade=marks.invade,
        rally_points=[],
        stances=choose_stances(picture, victim, ready),
    )
