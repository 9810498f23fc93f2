"""Stores played steps, and opens the next."""

from collections.abc import Sequence

from django.utils import timezone

from game.engine.ruleset import Outcome
from game.engine.teams import teams_in
from game.games import ruleset_for
from game.matches import jobs, push, selectors, signals
from game.matches.clocks import running
from game.matches.models import Match, Orders, Report, Seat, ShelvedDraft, Step
from game.matches.services import attempts
from game.matches.services.ending import finish
from game.matches.services.flow import queue_due_work


def store_step(
    match: Match, number: int, result: jobs.Result, queued_seconds: float | None = None
) -> None:
    """Stores a step, with how long it waited for a worker, and opens the next.

    The caller holds the match's lock."""
    goes_on = ruleset_for(match.game).sequential and result.awaited == list(
        selectors.open_orders(match).filter(lapsed=False).values_list("seat__number", flat=True)
    )
    if number == 0:
        _form_teams(match)
    times = {"queued_seconds": queued_seconds, "computed_seconds": result.cpu_seconds}
    _store(match, number, [result], **({} if queued_seconds is None else times))
    _open_next(match, number + 1, result, new_turn=not goes_on)


def store_actions(
    match: Match, orders: Orders, actions: Sequence[jobs.Action], *, ends_turn: bool = False
) -> None:
    """Stores one seat's run of actions, the first of which is `orders`, as `store_step` does."""
    seat, first, now = orders.seat, orders.step, timezone.now()
    Orders.objects.bulk_create(
        Orders(seat=seat, step=step, data=action.orders, sent_at=now, by_bot=orders.by_bot)
        for step, action in enumerate(actions[1:], first + 1)
    )
    _store(match, first, [action.result for action in actions])
    last = actions[-1].result
    _open_next(
        match, first + len(actions), last, new_turn=ends_turn or last.awaited != [seat.number]
    )


def _form_teams(match: Match) -> None:
    """Most requests never load the settings, so each seat keeps its own team."""
    for team, numbers in enumerate(teams_in(match.settings)):
        match.seats.filter(number__in=numbers).update(team=team)


def _store(match: Match, first: int, results: Sequence[jobs.Result], **times: float | None) -> None:
    steps = Step.objects.bulk_create(
        Step(match=match, number=number, state=result.state, record=result.record, **times)
        for number, result in enumerate(results, first)
    )
    Report.objects.bulk_create(
        Report(step=step, viewer=viewer, data=data)
        for step, result in zip(steps, results, strict=True)
        for viewer, data in result.reports.items()
    )
    ShelvedDraft.objects.filter(orders__seat__match=match).delete()


def _open_next(match: Match, step: int, result: jobs.Result, *, new_turn: bool) -> None:
    seats = selectors.bare_seats(match)
    for seat in seats:
        if result.standing and seat.out != (seat.number in result.standing.out):
            seat.out = not seat.out
            seat.save(update_fields=["out"])
    if match.mission:
        outcome = attempts.judge(match, step - 1, result)
    else:
        outcome = result.outcome or _outcome_with_nobody_left(match, seats, result)
    if outcome is None:
        Orders.objects.bulk_create(Orders(seat=seats[seat], step=step) for seat in result.awaited)
    match.status, match.step, match.closed, match.failure = Match.Status.RUNNING, step, False, ""
    match.stepped_at = timezone.now()
    if new_turn:
        match.turn_step = step
    match.save(update_fields=["status", "step", "closed", "failure", "stepped_at", "turn_step"])
    if outcome is None:
        running.start_or_stop(match, new_turn=new_turn)
    # Pages hear first, since the rest is queued in the same order once all is committed.
    push.announce_match(match)
    signals.step_stored.send(Match, match=match)
    if outcome is not None:
        finish(match, outcome)
    elif new_turn:
        signals.turn_opened.send(Match, match=match)
    queue_due_work(match)


def _outcome_with_nobody_left(
    match: Match, seats: Sequence[Seat], result: jobs.Result
) -> Outcome | None:
    """Bots would play an endless game for ever."""
    if result.standing is None or any(seat.is_playing for seat in seats):
        return None
    return result.standing.outcome if selectors.terms_of(match).endless else None
