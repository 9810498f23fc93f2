"""Kisarra behind the ruleset interface."""

from game.engine.ruleset import Ruleset
from game.rulesets.kisarra.bots.commander import bot
from game.rulesets.kisarra.legality import default_orders, parse_orders
from game.rulesets.kisarra.opening import start
from game.rulesets.kisarra.position import from_position, to_position
from game.rulesets.kisarra.rehearsal import rehearse
from game.rulesets.kisarra.report import Report
from game.rulesets.kisarra.resolving import resolve
from game.rulesets.kisarra.scoring import outcome, reinstate, standing, waiting_on
from game.rulesets.kisarra.settings import SEATS, parse_settings, terms
from game.rulesets.kisarra.state import State
from game.rulesets.kisarra.view import View
from game.rulesets.kisarra.viewing import unfog, view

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
    outcome=outcome,
    bot=bot,
    rehearse=rehearse,
    unfog=unfog,
    terms=terms,
    standing=standing,
    reinstate=reinstate,
    typed_keys=frozenset({"zone", "zones", "rename_zones", "deleted_zones"}),
)
