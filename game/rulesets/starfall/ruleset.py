"""Starfall behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.rulesets.starfall.bots.commander import bot
from game.rulesets.starfall.events import Report
from game.rulesets.starfall.legality import default_orders, parse_orders
from game.rulesets.starfall.opening import sequel, start
from game.rulesets.starfall.position import from_position, to_position
from game.rulesets.starfall.resolving import resolve
from game.rulesets.starfall.scoring import outcome, standing, waiting_on
from game.rulesets.starfall.settings import SEATS, parse_settings, terms
from game.rulesets.starfall.state import State
from game.rulesets.starfall.view import View
from game.rulesets.starfall.viewing import unfog, view

RULESET = Ruleset(
    title="Starfall",
    seats=SEATS,
    state_type=State,
    view_type=View,
    report_type=Report,
    parse_settings=parse_settings,
    start=start,
    from_position=from_position,
    to_position=to_position,
    waiting_on=waiting_on,
    view=view,
    parse_orders=parse_orders,
    default_orders=default_orders,
    resolve=resolve,
    outcome=outcome,
    bot=bot,
    unfog=unfog,
    terms=terms,
    standing=standing,
    sequel=sequel,
)
