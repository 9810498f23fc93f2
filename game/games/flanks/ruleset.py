"""Three Flanks, as its hosts see it."""

from game.engine.ruleset import Ruleset
from game.games.flanks.bots.general import bot
from game.games.flanks.rules.debrief import ANALYST
from game.games.flanks.rules.events import Report
from game.games.flanks.rules.orders import Orders, default_orders, parse_orders
from game.games.flanks.rules.position import from_position, to_position
from game.games.flanks.rules.regions import SEATS
from game.games.flanks.rules.resolving import resolve
from game.games.flanks.rules.scoring import outcome, standing
from game.games.flanks.rules.settings import Settings, parse_settings
from game.games.flanks.rules.state import State, start
from game.games.flanks.rules.view import View, unfog, view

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
    has_fog=lambda settings: settings.clouds > 0,
    most_steps_in_a_turn=2,
    standing=standing,
    analyst=ANALYST,
)
