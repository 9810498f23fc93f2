"""Kisarra behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.games.kisarra.bots.commander import bot
from game.games.kisarra.rules.debrief import ANALYST
from game.games.kisarra.rules.legality import default_orders, parse_orders
from game.games.kisarra.rules.opening import start
from game.games.kisarra.rules.position import from_position, to_position
from game.games.kisarra.rules.published import publish_report, publish_view
from game.games.kisarra.rules.rehearsal import rehearse
from game.games.kisarra.rules.report import Report
from game.games.kisarra.rules.resolving import resolve, resolve_unwatched
from game.games.kisarra.rules.scoring import outcome, reinstate, standing, waiting_on
from game.games.kisarra.rules.settings import SEATS, parse_settings, terms
from game.games.kisarra.rules.state import State
from game.games.kisarra.rules.view import View
from game.games.kisarra.rules.viewing import unfog, view

RULESET = Ruleset(
    title="Kisarra",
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
    resolve_unwatched=resolve_unwatched,
    outcome=outcome,
    bot=bot,
    rehearse=rehearse,
    unfog=unfog,
    takes_teams=True,
    terms=terms,
    standing=standing,
    analyst=ANALYST,
    reinstate=reinstate,
    publish_view=publish_view,
    publish_report=publish_report,
    typed_keys=frozenset({"zone", "zones", "rename_zones", "deleted_zones"}),
)
