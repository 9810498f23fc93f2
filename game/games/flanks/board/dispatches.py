"""What happened in a turn, as the viewer was told it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.boards.board import Context
from game.boards.wording import listed
from game.engine.ruleset import Seat
from game.games.flanks.board.focus import FlanksViewpoint, Focus, name_of
from game.games.flanks.board.phrases import in_words, place_name
from game.games.flanks.board.playback import battle_report
from game.games.flanks.rules.events import (
    Battle,
    Captured,
    Destroyed,
    Engaged,
    Event,
    Retreated,
    TurnedBack,
)
from game.games.flanks.rules.regions import HEADQUARTERS, SEATS
from game.games.flanks.rules.troops import total


class Turn(NamedTuple):
    """The one or two steps of a turn, as far as they are played."""

    number: int
    first_step: int
    last_step: int
    events: list[Event]


def turn_around(viewpoint: FlanksViewpoint, step: int) -> Turn | None:
    report = viewpoint.report_of(step) if step else None
    if report is None:
        return None
    other = step
    if report.phase == "deploy":
        other = max(1, step - 1)
    elif any(isinstance(event, Engaged) for event in report.events):
        other = min(viewpoint.steps_played, step + 1)
    steps = sorted({step, other})
    reports = [report if each == step else viewpoint.report_of(each) for each in steps]
    events = [event for each in reports if each for event in each.events]
    return Turn(report.turn, steps[0], steps[-1], events)


def dispatches(viewpoint: FlanksViewpoint, focus: Focus, turn: Turn) -> Context:
    def weight(battle: Battle) -> tuple[bool, int]:
        healths = [viewpoint.view.figures.health_of(total(side.flanks)) for side in battle.sides]
        return battle.region in HEADQUARTERS, min(healths)

    battles = [event for event in turn.events if isinstance(event, Battle)]
    battles.sort(key=weight, reverse=True)
    shown = [battle for battle in battles if battle.region == focus.battle] or battles[:1]
    return {
        "turn": turn.number,
        "earlier": turn.first_step > 1 and focus.link(log=turn.first_step - 1, showing=1),
        "later": turn.last_step < focus.step and focus.link(log=turn.last_step + 1, showing=1),
        "battles": [
            (
                battle,
                focus.link(log=turn.last_step, battle=battle.region, showing=focus.showing + 1),
            )
            for battle in battles
        ],
        "report": battle_report(viewpoint, shown[0]) if shown else None,
        "lines": [
            (seat, name_of(viewpoint, seat), deed)
            for seat, deed in dict.fromkeys(_deeds(turn.events))
        ],
    }


def _deeds(events: Sequence[Event]) -> Iterator[tuple[Seat, str]]:
    for seat in SEATS:
        taken = [e.region for e in events if isinstance(e, Captured) and e.seat == seat]
        if taken:
            yield seat, f"took {listed([place_name(region) for region in taken])}."
    for event in events:
        match event:
            case TurnedBack(march):
                yield (
                    march.seat,
                    f"ran into the enemy short of {march.goal}, and turned back to {march.origin}.",
                )
            case Retreated(seat, region, to, troops):
                yield seat, f"fell back from {region} to {to} with {in_words(troops)}."
            case Destroyed(seat, region, troops) if any(troops):
                yield seat, f"had no way out of {region}, and lost {in_words(troops)}."
            case Destroyed(seat, region):
                yield seat, f"lost every unit in {region}."
