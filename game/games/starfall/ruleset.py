"""Starfall behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.games.starfall.bots.commander import bot
from game.games.starfall.rules.debrief import ANALYST
from game.games.starfall.rules.events import Report
from game.games.starfall.rules.legality import default_orders, parse_orders
from game.games.starfall.rules.opening import sequel, start
from game.games.starfall.rules.position import from_position, to_position
from game.games.starfall.rules.resolving import resolve
from game.games.starfall.rules.scoring import outcome, standing, waiting_on
from game.games.starfall.rules.settings import SEATS, parse_settings, terms
from game.games.starfall.rules.state import State
from game.games.starfall.rules.view import View
from game.games.starfall.rules.viewing import unfog, view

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
    takes_teams=True,
    terms=terms,
    standing=standing,
    analyst=ANALYST,
    sequel=sequel,
)
