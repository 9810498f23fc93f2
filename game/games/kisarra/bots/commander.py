"""Turns a view into a computer seat's orders."""

from random import Random
from typing import Literal

from msgspec.structs import replace

from game.engine.ruleset import BotLevel
from game.games.kisarra.bots.army import Army
from game.games.kisarra.bots.barrage import foes_behind_the_shells
from game.games.kisarra.bots.doctrine import DOCTRINES, Doctrine, with_opening
from game.games.kisarra.bots.endgame import aversion_by_the_score
from game.games.kisarra.bots.estimates import loss_aversion
from game.games.kisarra.bots.garrison import post_garrison
from game.games.kisarra.bots.lookahead import rehearse_fight
from game.games.kisarra.bots.mining import send_harvesters
from game.games.kisarra.bots.pickets import post_pickets
from game.games.kisarra.bots.picture import Picture
from game.games.kisarra.bots.plan import Plan
from game.games.kisarra.bots.postures import Posture, Squad
from game.games.kisarra.bots.production import choose_builds
from game.games.kisarra.bots.raiding import send_buggies
from game.games.kisarra.bots.science import choose_research
from game.games.kisarra.bots.scouting import send_scouts
from game.games.kisarra.bots.strategy import choose_objective, slow_intruders
from game.games.kisarra.bots.supply import husband_supplies, run_supplies
from game.games.kisarra.bots.tactics import shortlist
from game.games.kisarra.rules.measures import centre
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.view import View


def bot(view: View, level: BotLevel, rng: Random) -> Orders:
    return command(view, DOCTRINES[level], rng)


def command(view: View, doctrine: Doctrine, rng: Random) -> Orders:
    picture = Picture(view, doctrine.judgement)
    if doctrine.judgement.minds_the_fog:
        picture.foes = foes_behind_the_shells(picture)
    doctrine, plan = with_opening(doctrine, picture.me), Plan(picture)
    outlook = send_harvesters(picture, doctrine, plan)
    units = picture.main_force()
    if doctrine.reads_the_enemy and not slow_intruders(picture):
        post_garrison(picture, plan, units)
        if doctrine.plans_ahead and units:
            post_pickets(picture, plan, units, choose_objective(picture, doctrine, units))
    if units:
        aversion = aversion_by_the_score if picture.plays_to_win else loss_aversion
        orders = _lead_army(picture, doctrine, plan, units, aversion(picture, outlook.income), rng)
    else:
        orders = _with_support(picture, doctrine, plan, None, rng)
    return replace(
        orders,
        build=choose_builds(picture, doctrine, outlook),
        research=choose_research(picture, doctrine),
        diplomacy=_choose_relations(picture),
    )


def _lead_army(
    picture: Picture, doctrine: Doctrine, plan: Plan, units: Squad, aversion: float, rng: Random
) -> Orders:
    army = Army(picture, doctrine, units, aversion)
    choices, plans = shortlist(army.choices(), max(1, doctrine.rehearsals)), []
    for choice in choices:
        army.deploy(draft := plan.copy(), choice.posture)
        plans.append(_with_support(picture, doctrine, draft, choice.posture, rng))
    played = len(plans) > 1 and rehearse_fight(picture, army.main, plans, aversion, rng)
    if not played:
        return plans[0]
    # A rehearsal knows the rules, but the rough model looks further and needs no luck.
    merits = [c.progress + (c.exchange + kg) / 2 for c, kg in zip(choices, played, strict=True)]
    return plans[merits.index(max(merits))]


def _with_support(
    picture: Picture, doctrine: Doctrine, plan: Plan, front: Posture | None, rng: Random
) -> Orders:
    send_buggies(picture, doctrine, plan, front)
    send_scouts(picture, doctrine, plan, front, rng)
    if doctrine.reads_the_enemy:
        if front is not None:
            run_supplies(picture, plan, front)
        husband_supplies(picture, plan)
    return Orders(units=plan.units, zones=plan.zone_changes())


def _choose_relations(picture: Picture) -> dict[int, Literal["peace", "war"]]:
    """Frags need an enemy, so a bot makes peace only with a rival that it is not marching on."""
    bases = picture.view.bases
    if len(picture.rivals) < 2 or not any(seat in bases for seat in picture.rivals):
        return {}
    return {
        seat: "peace"
        for seat in picture.view.offers
        if seat not in bases or centre(bases[seat]) != picture.rival_base
    }
