"""Shapes behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.rulesets.shapes.bots.commander import bot
from game.rulesets.shapes.events import Report
from game.rulesets.shapes.legality import default_orders, parse_orders
from game.rulesets.shapes.orders import Action
from game.rulesets.shapes.position import from_position, start, to_position
from game.rulesets.shapes.resolving import resolve
from game.rulesets.shapes.settings import SEATS, Settings, parse_settings
from game.rulesets.shapes.state import State, View, view
from game.rulesets.shapes.victory import outcome, standing, waiting_on

RULESET: Ruleset[Settings, State, View, Action, Report] = Ruleset(
    title="Shapes",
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
    unfog=lambda state: view(state, None),
    sequential=True,
    standing=standing,
)
