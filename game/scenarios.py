"""Plays a game written down as JSON, with no database and no Django settings."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.engine.codec import plain
from game.engine.errors import InputError, OrdersError, SetupError
from game.engine.parsing import parse
from game.engine.randomness import start_rng, step_rng
from game.engine.ruleset import AnyRuleset
from game.rulesets import ruleset_for

__all__ = ["ScenarioError", "play"]

MAX_STEPS = 100_000


class ScenarioError(InputError):
    """The scenario is malformed. Its text names the place and the cause."""


class _Scenario(Struct, forbid_unknown_fields=True):
    game: str
    players: int
    seed: int
    steps: Annotated[list[dict[int, Any]], Meta(max_length=MAX_STEPS)] = []
    settings: dict[str, Any] | None = None
    position: dict[str, Any] | None = None


class _Refusal(Struct):
    step: int
    seat: int | None
    reason: str


def play(scenario: dict[str, Any]) -> dict[str, Any]:
    given = parse(scenario, _Scenario, ScenarioError)
    try:
        ruleset = ruleset_for(given.game.strip().lower())
        state = _first_state(ruleset, given)
    except SetupError as error:
        raise ScenarioError(error.place, error.cause) from None
    _check_seats(given)
    events: list[object] = []
    refused: list[_Refusal] = []
    for index, step in enumerate(given.steps):
        orders, refusals = _gather(ruleset, state, index, step)
        refused += refusals
        if not refusals:
            resolution = ruleset.resolve(state, orders, step_rng(given.seed, len(events) + 1))
            state = resolution.state
            events.append(plain(resolution.events))
    return {
        "state": ruleset.to_position(state),
        "views": [plain(ruleset.view(state, seat)) for seat in range(given.players)],
        "events": events,
        "refused": plain(refused),
        "outcome": plain(ruleset.outcome(state)),
    }


def _first_state(ruleset: AnyRuleset, given: _Scenario) -> object:
    settings = ruleset.parse_settings(given.settings or {}, given.players)
    if given.position is None:
        return ruleset.start(settings, given.players, start_rng(given.seed))
    return ruleset.from_position(settings, given.players, given.position, start_rng(given.seed))


def _check_seats(given: _Scenario) -> None:
    for index, step in enumerate(given.steps):
        for seat in step:
            if not 0 <= seat < given.players:
                raise ScenarioError(f"steps[{index}]", f"there is no seat {seat}")


def _gather(
    ruleset: AnyRuleset, state: object, index: int, step: dict[int, Any]
) -> tuple[dict[int, object], list[_Refusal]]:
    awaited = ruleset.waiting_on(state)
    if not awaited:
        return {}, [_Refusal(index, seat, "the game is over") for seat in sorted(step) or [0]]
    orders, refusals = {}, []
    for seat in sorted({*awaited, *step}):
        view = ruleset.view(state, seat)
        try:
            sent = ruleset.parse_orders(view, step[seat]) if seat in step else None
        except OrdersError as error:
            refusals.append(_Refusal(index, seat, str(error)))
            continue
        if seat in awaited:
            orders[seat] = ruleset.default_orders(view) if sent is None else sent
        else:
            refusals.append(_Refusal(index, seat, "this step does not wait for that seat"))
    return orders, refusals
