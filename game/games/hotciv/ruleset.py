"""HotCiv behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.games.hotciv.bots.commander import bot, bot_actions
from game.games.hotciv.rules.debrief import ANALYST
from game.games.hotciv.rules.events import Report
from game.games.hotciv.rules.legality import parse_orders
from game.games.hotciv.rules.orders import Action, End
from game.games.hotciv.rules.position import from_position, start, to_position
from game.games.hotciv.rules.resolving import resolve
from game.games.hotciv.rules.settings import SEATS, Settings, parse_settings, terms
from game.games.hotciv.rules.state import State
from game.games.hotciv.rules.victory import outcome, standing, waiting_on
from game.games.hotciv.rules.view import View, view

RULESET: Ruleset[Settings, State, View, Action, Report] = Ruleset(
    title="HotCiv",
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
    default_orders=lambda view: End(),
    resolve=resolve,
    outcome=outcome,
    bot=bot,
    unfog=lambda state: view(state, None),
    has_fog=lambda settings: False,
    sequential=True,
    bot_actions=bot_actions,
    terms=terms,
    standing=standing,
    analyst=ANALYST,
)
