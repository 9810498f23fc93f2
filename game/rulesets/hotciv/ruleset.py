"""HotCiv behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.rulesets.hotciv.bots.commander import bot
from game.rulesets.hotciv.events import Report
from game.rulesets.hotciv.legality import parse_orders
from game.rulesets.hotciv.orders import Action, End
from game.rulesets.hotciv.position import from_position, start, to_position
from game.rulesets.hotciv.resolving import resolve
from game.rulesets.hotciv.settings import SEATS, Settings, parse_settings, terms
from game.rulesets.hotciv.state import State
from game.rulesets.hotciv.victory import outcome, standing, waiting_on
from game.rulesets.hotciv.view import View, view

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
    sequential=True,
    terms=terms,
    standing=standing,
)
