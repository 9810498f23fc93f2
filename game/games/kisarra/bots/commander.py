"""Turns a view into a computer seat's orders."""

import math
from random import Random
from typing import Literal

from game.engine.ruleset import BotLevel
from game.games.kisarra.bots.army import Front, deploy_army, find_front
from game.games.kisarra.bots.doctrine import DOCTRINES, Doctrine
from game.games.kisarra.bots.garrison import post_garrison
from game.games.kisarra.bots.mining import send_harvesters
from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.production import choose_builds
from game.games.kisarra.bots.raiding import send_buggies
from game.games.kisarra.bots.science import choose_research
from game.games.kisarra.bots.scouting import explore, must_refill
from game.games.kisarra.bots.strategy import choose_objective, slow_intruders
from game.games.kisarra.bots.supply import run_supplies
from game.games.kisarra.rules.measures import centre
from game.games.kisarra.rules.orders import Move, Orders
from game.games.kisarra.rules.view import View


def bot(view: View, level: BotLevel, rng: Random) -> Orders:
    return command(view, DOCTRINES[level], rng)


def command(view: View, doctrine: Doctrine, rng: Random) -> Orders:
    picture = Picture(view)
    plan = Plan(picture)
    send_harvesters(picture, doctrine, plan)
    army = picture.main_force()
    if doctrine.weighs_odds and not slow_intruders(picture):
        post_garrison(picture, plan, army)
    force = list(army.values())
    front = find_front(picture, doctrine, force, choose_objective(picture, doctrine, force))
    deploy_army(picture, doctrine, plan, front, army)
    send_buggies(picture, doctrine, plan, front)
    _send_scouts(picture, doctrine, plan, front, rng)
    if doctrine.runs_supplies:
        run_supplies(picture, plan, front)
    return Orders(
        units=plan.units,
        zones=plan.zone_changes(),
        build=choose_builds(picture, doctrine),
        research=choose_research(picture, doctrine),
        diplomacy=_answer_offers(picture),
    )


def _send_scouts(
    picture: Picture, doctrine: Doctrine, plan: Plan, front: Front, rng: Random
) -> None:
    """Guns outrange their own sight, so a careful bot keeps one scout beside them."""
    scouts = picture.own("scout_bike")
    fit = [id_ for id_, scout in scouts.items() if not must_refill(picture, scout)]
    has_guns = len(picture.own("cannon", "artillery")) > 1
    in_contact = any(
        f.turns_ago < 2 and math.dist(f.position, front.point) < 150 for f in picture.foes
    )
    if doctrine.weighs_odds and fit and has_guns and in_contact:
        spotter = min(fit, key=lambda id_: math.dist(scouts[id_].position, front.point))
        plan.order(spotter, Move((front.place(picture, -5),)))
        del scouts[spotter]
    explore(picture, plan, scouts, rng)


def _answer_offers(picture: Picture) -> dict[int, Literal["peace", "war"]]:
    """Frags need an enemy, so a bot makes peace only with a rival that it is not marching on."""
    bases = picture.view.bases
    if len(picture.rivals) < 2 or not any(seat in bases for seat in picture.rivals):
        return {}
    return {
        seat: "peace"
        for seat in picture.view.offers
        if seat not in bases or centre(bases[seat]) != picture.rival_base
    }
