"""Three Flanks, as its hosts see it."""

from game.engine.ruleset import Ruleset
from game.rulesets.flanks.bots.general import bot
from game.rulesets.flanks.events import Report
from game.rulesets.flanks.orders import Orders, default_orders, parse_orders
from game.rulesets.flanks.position import from_position, to_position
from game.rulesets.flanks.regions import SEATS
from game.rulesets.flanks.resolving import resolve
from game.rulesets.flanks.scoring import outcome, standing
from game.rulesets.flanks.settings import Settings, parse_settings
from game.rulesets.flanks.state import State, start
from game.rulesets.flanks.view import View, unfog, view

RULESET: Ruleset[Settings, State, View, Orders, Report] = Ruleset(
    title="Three Flanks",
    seats=range(len(SEATS), len(SEATS) + 1),
    state_type=State,
    view_type=View,
    report_type=Report,
    parse_settings=parse_settings,
    start=start,
    from_position=from_position,
    to_position=to_position,
    waiting_on=lambda state: () if state.over else SEATS,
    view=view,
    parse_orders=parse_orders,
    default_orders=default_orders,
    resolve=resolve,
    outcome=outcome,
    bot=bot,
    unfog=unfog,
    standing=standing,
)
