import dataclasses

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import IllegalOrdersError, MalformedOrdersError, SetupError
from game.engine.parsing import parse
from game.engine.ruleset import Outcome, Resolution, Ruleset, Standing, Terms, rank
from game.quantum import QuantumLevels

HIGHEST_BID = 9
faults = set()
"""Add "resolve", "rehearse" or "bot" to make that function raise."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    turns: int = 3
    one_at_a_time: bool = False
    rigged: bool = False
    endless: bool = False
    quantum: list[QuantumLevels] = []


class State(Struct, frozen=True):
    settings: Settings
    secrets: list[str]
    totals: list[int]
    gone: list[int] = []
    turn: int = 1


class View(Struct, frozen=True):
    turn: int
    turns: int
    seats: int
    secret: str
    gone: list[int] = []


class Orders(Struct, frozen=True, forbid_unknown_fields=True):
    bid: int = 0
    note: str = ""
    resign: bool = False


class Report(Struct, frozen=True):
    secret: str
    played: Orders | None
    roll: float


def parse_settings(raw, seats):
    settings = parse(raw, Settings, SetupError, "settings")
    if settings.turns == 13:
        raise SetupError("settings.turns", "thirteen is unlucky")
    return settings


def start(settings, seats, rng):
    return State(settings, [f"secret-{rng.getrandbits(64):x}" for _ in range(seats)], [0] * seats)


def waiting_on(state):
    if outcome(state):
        return []
    present = [seat for seat in range(len(state.totals)) if seat not in state.gone]
    return [present[(state.turn - 1) % len(present)]] if state.settings.one_at_a_time else present


def view(state, viewer):
    secret = "" if viewer is None else state.secrets[viewer]
    return View(state.turn, state.settings.turns, len(state.totals), secret, state.gone)


def parse_orders(view, raw):
    orders = parse(raw, Orders, MalformedOrdersError)
    if orders.bid > HIGHEST_BID:
        raise IllegalOrdersError("bid", f"the highest bid is {HIGHEST_BID}")
    return orders


def resolve(state, orders, rng):
    if "resolve" in faults:
        raise RuntimeError(f"cannot play {state}")
    after = replace(
        state,
        totals=[total + orders.get(seat, Orders()).bid for seat, total in enumerate(state.totals)],
        gone=[*state.gone, *(seat for seat in orders if orders[seat].resign)],
        turn=state.turn + 1,
    )
    roll = rng.random()
    viewers = [None, *range(len(state.totals))]
    reports = {seat: Report(view(state, seat).secret, orders.get(seat), roll) for seat in viewers}
    return Resolution(after, [], reports, Report(f"record {unfog(state).secret}", None, roll))


def rehearse(view, orders, rng):
    if "rehearse" in faults:
        raise RuntimeError(f"cannot rehearse {view}")
    return [Report(view.secret, orders, rng.random())]


def unfog(state):
    return replace(view(state, None), secret=" ".join(state.secrets))


def outcome(state):
    return standing(state).outcome if state.turn > state.settings.turns else None


def standing(state):
    return Standing(
        outcome=Outcome(rank([(total,) for total in state.totals]), state.totals),
        early=state.turn - 1 < state.settings.turns / 4,
        out=state.gone,
        surrendered=state.gone,
        progress=state.totals if state.settings.endless else None,
    )


def terms(settings):
    perks = "always" if settings.endless else "optional"
    return Terms(contest=not settings.rigged, perks=perks, endless=settings.endless)


def sequel(state, perks):
    if state.settings.endless:
        return None
    settings = Settings(turns=state.settings.turns * 2, endless=True, quantum=list(perks))
    return settings, replace(state, settings=settings)


def bot(view, level, rng):
    if "bot" in faults:
        return Orders(bid=HIGHEST_BID + 1)
    return Orders(bid=1, note=f"{level} {rng.random()}")


RULESET = Ruleset(
    title="Sealed bids",
    seats=range(2, 7),
    state_type=State,
    view_type=View,
    report_type=Report,
    parse_settings=parse_settings,
    start=start,
    from_position=lambda settings, seats, position, rng: parse(position, State, SetupError),
    to_position=lambda state: state,
    waiting_on=waiting_on,
    view=view,
    parse_orders=parse_orders,
    default_orders=lambda view: Orders(),
    resolve=resolve,
    outcome=outcome,
    bot=bot,
    rehearse=rehearse,
    unfog=unfog,
    terms=terms,
    standing=standing,
    reinstate=lambda state, seat: replace(state, gone=[s for s in state.gone if s != seat]),
    sequel=sequel,
)


def resolve_one_action(state, orders, rng):
    [action] = orders.values()
    played = resolve(state, orders, rng)
    if action.bid:
        return dataclasses.replace(played, state=replace(played.state, turn=state.turn))
    return played


IN_TURNS = dataclasses.replace(
    RULESET,
    sequential=True,
    waiting_on=lambda state: [] if outcome(state) else [(state.turn - 1) % len(state.totals)],
    resolve=resolve_one_action,
    bot=lambda view, level, rng: bot(view, level, rng) if rng.random() < 0.8 else Orders(),
)
