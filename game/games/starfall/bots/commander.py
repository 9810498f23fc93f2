"""Puts a bot's decisions together as orders."""

from random import Random

from msgspec.structs import replace

from game.engine.ruleset import BotLevel
from game.games.starfall.bots.ambush import quarrels
from game.games.starfall.bots.doctrine import DOCTRINES, Doctrine, with_opening
from game.games.starfall.bots.expansion import free_stars, settle
from game.games.starfall.bots.intelligence import likely_power
from game.games.starfall.bots.lookahead import best_goal, war_gains
from game.games.starfall.bots.picture import Picture, destination
from game.games.starfall.bots.plan import Group, Plan
from game.games.starfall.bots.production import instruct_colonies, military_needs
from game.games.starfall.bots.science import choose_branch
from game.games.starfall.bots.scouting import scout
from game.games.starfall.bots.statecraft import choose_stances, choose_victim
from game.games.starfall.bots.warfare import Campaign, wage_war
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.view import View

_OVERWHELMING = 2.0
_REHEARSING_TURNS = 4
_READY_SHORTFALL = 0.2
"""A bot goes to war once it lacks no more than this share of its warships."""


def bot(view: View, level: BotLevel, rng: Random) -> Orders:
    return command(view, DOCTRINES[level], rng)


def command(view: View, doctrine: Doctrine, rng: Random) -> Orders:
    picture = Picture(view, with_opening(doctrine, view))
    plan, free, victim = Plan(picture), free_stars(picture), choose_victim(picture)
    needs = military_needs(picture, victim)
    ready = needs.power <= _READY_SHORTFALL * picture.power(picture.ships)
    colonize = settle(picture, plan, free, rng)
    traps = scout(picture, plan, free, rng)
    arming = victim is not None or bool(picture.enemies) or view.mode == "survival"
    arming |= needs.urgent > 0
    orders = Orders(
        research=choose_branch(picture, arming),
        colonies=instruct_colonies(picture, needs, len(free)),
        colonize=colonize,
        rally_points=[],
        stances=choose_stances(picture, victim, ready),
    )
    orders = _with_campaign(picture, plan, orders, rng)
    for seat in quarrels(picture, traps):
        at_war = replace(orders, stances=orders.stances | {seat: "war"})
        if seat in picture.enemies or war_gains(picture, at_war, seat):
            orders = at_war
    return orders


def _with_campaign(picture: Picture, plan: Plan, orders: Orders, rng: Random) -> Orders:
    def march_on(goal: str | None) -> tuple[Campaign, Orders]:
        campaign = wage_war(picture, draft := plan.copy(), goal)
        bombard, invade = campaign.marks
        return campaign, replace(orders, moves=draft.moves, bombard=bombard, invade=invade)

    campaign, usual = march_on(None)
    goals = campaign.goals[: picture.doctrine.rehearsals]
    if len(goals) < 2 or campaign.main is None or not _is_in_doubt(picture, campaign.main, goals):
        return usual
    plans = {goals[0]: usual} | {goal: march_on(goal)[1] for goal in goals[1:]}
    return plans[best_goal(picture, plans, rng)]


def _is_in_doubt(picture: Picture, main: Group, goals: list[str]) -> bool:
    """Looking ahead is spared on a fleet that is on its way, in a scuffle, and in a war as good
    as won. Otherwise it is done every few turns, since a fleet keeps to its goal."""
    enemy = sum(likely_power(picture, seat) for seat in picture.enemies)
    on_course = bool(main.fleet.waypoints) and destination(main.fleet) == goals[0]
    matters = picture.power(picture.ships) < _OVERWHELMING * enemy and enemy > picture.power_a_turn
    return matters and not on_course and picture.view.turn % _REHEARSING_TURNS == 0
