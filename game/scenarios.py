"""Plays a game written down as JSON, with no database and no Django settings."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.engine.codec import plain
from game.engine.errors import InputError, OrdersError, SetupError
from game.engine.jsonfile import MIB
from game.engine.parsing import parse
from game.engine.randomness import start_rng, step_rng
from game.engine.ruleset import AnyRuleset, Outcome, Perks, rank_resigned_last
from game.games import ruleset_for

__all__ = ["ScenarioError", "play"]

MAX_STEPS = 100_000
LARGEST_FILE_BYTES = 32 * MIB


class ScenarioError(InputError):
    """The scenario is malformed. Its text names the place and the cause."""


_MOST_SEATS = 100
_Seats = Annotated[list[int], Meta(max_length=_MOST_SEATS)]


class _Game(Struct, forbid_unknown_fields=True):
    game: str
    players: Annotated[int, Meta(ge=0, le=_MOST_SEATS)]
    seed: int
    steps: Annotated[list[dict[int, Any]], Meta(max_length=MAX_STEPS)] = []
    settings: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    reinstated: dict[int, _Seats] = {}
    """By index into `steps`, the seats whose surrender is cancelled before that step."""


class _Scenario(_Game, forbid_unknown_fields=True):
    follows: _Game | None = None
    cut_short: bool = False
    resigned: _Seats = []
    recorded: Outcome | None = None


class _Refusal(Struct):
    step: int
    seat: int | None
    reason: str


class _Played(Struct):
    state: object
    events: list[object] = []
    refused: list[_Refusal] = []


def play(scenario: dict[str, Any]) -> dict[str, Any]:
    given = parse(scenario, _Scenario, ScenarioError)
    try:
        ruleset = ruleset_for(given.game.strip().lower())
        played = _play(ruleset, given, given.follows)
    except SetupError as error:
        raise ScenarioError(error.place, error.cause) from None
    _check_seats(given, "resigned", given.resigned)
    outcome = _outcome(ruleset, given, played.state)
    views = [ruleset.view(played.state, seat) for seat in range(given.players)]
    result = {
        "state": ruleset.to_position(played.state),
        "views": [plain(ruleset.publish_view(view)) for view in views],
        "events": played.events,
        "refused": plain(played.refused),
        "outcome": plain(outcome),
    }
    if given.recorded:
        result["as_recorded"] = not played.refused and _agrees(outcome, given.recorded)
    return result


def _play(ruleset: AnyRuleset, given: _Game, follows: _Game | None = None) -> _Played:
    played = _Played(_sequel(ruleset, given, follows) if follows else _first_state(ruleset, given))
    for index, step in enumerate(given.steps):
        _check_seats(given, f"steps[{index}]", step)
    for index, step in enumerate(given.steps):
        played.state = _reinstate(ruleset, given, played.state, index)
        orders, refusals = _gather(ruleset, played.state, index, step)
        played.refused += refusals
        if not refusals:
            rng = step_rng(given.seed, len(played.events) + 1)
            resolution = ruleset.resolve(played.state, orders, rng)
            played.state = resolution.state
            played.events.append(plain(resolution.events))
    played.state = _reinstate(ruleset, given, played.state, len(given.steps))
    return played


def _first_state(ruleset: AnyRuleset, given: _Game) -> object:
    settings = ruleset.parse_settings(given.settings or {}, given.players)
    if given.position is None:
        return ruleset.start(settings, given.players, start_rng(given.seed))
    return ruleset.from_position(settings, given.players, given.position, start_rng(given.seed))


def _sequel(ruleset: AnyRuleset, given: _Game, earlier: _Game) -> object:
    if (earlier.game, earlier.players) != (given.game, given.players) or given.position:
        raise SetupError("follows", "needs the same game and players, and no position beside it")
    ruleset.parse_settings(settings := given.settings or {}, given.players)
    perks = parse(settings.get("quantum", []), list[Perks], SetupError, "settings.quantum")
    following = ruleset.sequel and ruleset.sequel(_play(ruleset, earlier).state, perks)
    if not following:
        raise SetupError("follows", "no game can go on from where that one ends")
    return following[1]


def _reinstate(ruleset: AnyRuleset, given: _Game, state: object, index: int) -> object:
    seats = given.reinstated.get(index, [])
    _check_seats(given, f"reinstated.{index}", seats)
    for seat in seats:
        if ruleset.reinstate is None:
            raise SetupError("reinstated", "this game has no surrender to cancel")
        state = ruleset.reinstate(state, seat)
    return state


def _outcome(ruleset: AnyRuleset, given: _Scenario, state: object) -> Outcome | None:
    outcome = ruleset.outcome(state)
    if outcome is None and given.cut_short:
        tie = Outcome([1] * given.players, [0] * given.players)
        outcome = ruleset.standing(state).outcome if ruleset.standing else tie
    if outcome and given.resigned:
        return Outcome(rank_resigned_last(outcome.ranks, given.resigned), outcome.scores)
    return outcome


def _agrees(outcome: Outcome | None, recorded: Outcome) -> bool:
    """The site records whole scores."""
    if outcome is None or outcome.ranks != recorded.ranks:
        return False
    return [round(score) for score in outcome.scores] == list(recorded.scores)


def _check_seats(given: _Game, place: str, seats: Iterable[int]) -> None:
    for seat in seats:
        if not 0 <= seat < given.players:
            raise ScenarioError(place, f"there is no seat {seat!s:.20}")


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
