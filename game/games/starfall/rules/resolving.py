"""The order of a turn."""

from collections.abc import Mapping
from random import Random

from game.engine.ruleset import Resolution, Seat, Viewer
from game.games.starfall.rules.diplomacy import update_relations
from game.games.starfall.rules.economy import EmpireForecast, forecast_empire
from game.games.starfall.rules.empire import give_orders
from game.games.starfall.rules.encounters import colonize, fight_everywhere
from game.games.starfall.rules.events import Built, News, Offered, Report
from game.games.starfall.rules.figures import RELATIONS
from game.games.starfall.rules.movement import move_fleets
from game.games.starfall.rules.news import publish_news
from game.games.starfall.rules.orders import Orders
from game.games.starfall.rules.probes import spawn_wave, steer_probes
from game.games.starfall.rules.rallying import rally_route
from game.games.starfall.rules.research import invest, settle_inventions
from game.games.starfall.rules.scoring import ending_of, survivors
from game.games.starfall.rules.ships import pooled, repaired
from game.games.starfall.rules.sight import sight_of
from game.games.starfall.rules.state import Fleet, State
from game.games.starfall.rules.turn import Turn, chart_of, empire_in
from game.games.starfall.rules.witnessing import establish_contacts, remember, report_for


def resolve(before: State, orders: Mapping[Seat, Orders], rng: Random) -> Resolution[State, Report]:
    turn = Turn(before, rng)
    forecasts = advance(turn, orders)
    fight_everywhere(turn)
    for seat, forecast in forecasts.items():
        award(turn, seat, forecast)
        turn.events += settle_inventions(seat, turn.state.players[seat], turn.rng)
    colonize(turn)
    _eliminate(turn)
    establish_contacts(turn)
    regroup(turn)
    spawn_wave(turn)
    publish_news(turn)
    turn.state.ending = ending_of(turn.state)
    turn.state.turn += 1
    return Resolution(turn.state, turn.events, _reports(turn), Report(before.turn, turn.events))


def advance(turn: Turn, orders: Mapping[Seat, Orders]) -> dict[Seat, EmpireForecast]:
    """All that comes before the fighting."""
    forecasts = {seat: _command(turn, seat, orders[seat]) for seat in survivors(turn.before)}
    steer_probes(turn)
    turn.merge_fleets()
    for seat, forecast in forecasts.items():
        _develop(turn, seat, forecast)
    move_fleets(turn)
    return forecasts


def regroup(turn: Turn) -> None:
    _negotiate(turn)
    _repair(turn)
    _rally(turn)
    turn.merge_fleets()
    _recall_explorers(turn)


def _command(turn: Turn, seat: Seat, orders: Orders) -> EmpireForecast:
    empire = empire_in(turn.state, seat)
    old = set(empire.fleets)
    give_orders(empire, orders)
    for id_, fleet in empire.fleets.items():
        if id_ not in old:
            turn.launch(fleet)
    return forecast_empire(empire)


def _develop(turn: Turn, seat: Seat, forecast: EmpireForecast) -> None:
    state = turn.state
    for id_, colony in forecast.colonies.items():
        state.colonies[id_] = colony.after
        if built := colony.works.built:
            turn.events.append(Built(id_, seat, built))
            if ships := pooled([{ship: n for ship, n in built.items() if ship != "factory"}]):
                star = state.stars[id_]
                turn.recruits.append(turn.launch(Fleet(seat, ships, id_, star.x, star.y)))


def award(turn: Turn, seat: Seat, forecast: EmpireForecast) -> None:
    player = turn.state.players[seat]
    player.supplies = forecast.supplies_left.value
    player.score += forecast.research.value
    turn.events += invest(seat, player, forecast.research.value)


def _eliminate(turn: Turn) -> None:
    state = turn.state
    settled = {colony.owner for colony in state.colonies.values()}
    for seat in survivors(state):
        if seat not in settled:
            state.players[seat].alive, state.players[seat].eliminated_on = False, state.turn
            for fleet in state.fleets.values():
                if fleet.owner == seat:
                    fleet.owner, fleet.waypoints = "neutral", fleet.waypoints[:1]


def _negotiate(turn: Turn) -> None:
    players = turn.state.players
    turn.events += update_relations(players)
    for seat in survivors(turn.state):
        player = players[seat]
        for other, stance in player.stances.items():
            changed = stance != turn.before.players[seat].stances.get(other)
            if changed and RELATIONS.index(stance) > RELATIONS.index(player.relations[other]):
                turn.events.append(Offered(other, seat, stance))


def _repair(turn: Turn) -> None:
    for id_, fleet in turn.state.fleets.items():
        if id_ not in turn.fought:
            fleet.ships = repaired(fleet.ships)


def _rally(turn: Turn) -> None:
    state = turn.state
    for id_ in turn.recruits:
        fleet = state.fleets.get(id_)
        if fleet is None or fleet.star is None or fleet.star in turn.present:
            continue
        colony = state.colonies[fleet.star]
        if colony.rally is not None:
            chart, points = chart_of(state, colony.owner), state.players[colony.owner].rally_points
            fleet.waypoints = (
                rally_route(chart, fleet.star, colony.rally, points, fleet.ships) or []
            )


def _recall_explorers(turn: Turn) -> None:
    """A battle ends auto-explore, as it ends any route."""
    fleets = turn.state.fleets
    for player in turn.state.players:
        player.explorers = [
            id_
            for id_ in player.explorers
            if player.alive and id_ in fleets and id_ not in turn.fought
        ]


def _reports(turn: Turn) -> dict[Viewer, Report]:
    state, played = turn.state, turn.before.turn
    reports: dict[Viewer, Report] = {
        None: Report(played, [event for event in turn.events if isinstance(event, News)])
    }
    for seat in range(len(state.players)):
        sight = sight_of(state, seat)
        reports[seat] = Report(played, report_for(turn, seat, sight))
        state.memories[seat] = remember(turn, seat, sight, reports[seat].events)
    return reports
