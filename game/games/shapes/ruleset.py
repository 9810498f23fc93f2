"""Shapes behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.games.shapes.bots.commander import bot, bot_actions
from game.games.shapes.rules.debrief import ANALYST
from game.games.shapes.rules.events import Report
from game.games.shapes.rules.legality import default_orders, parse_orders
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.position import from_position, start, to_position
from game.games.shapes.rules.resolving import resolve
from game.games.shapes.rules.settings import SEATS, Settings, parse_settings
from game.games.shapes.rules.state import State, View, view
from game.games.shapes.rules.victory import outcome, standing, waiting_on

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
    has_fog=lambda settings: False,
    sequential=True,
    bot_actions=bot_actions,
    standing=standing,
    analyst=ANALYST,
)
