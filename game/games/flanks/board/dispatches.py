"""What happened in a turn, as the viewer was told it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from game.boards.board import Context
from game.boards.wording import listed
from game.engine.ruleset import Seat
from game.games.flanks.board.focus import FlanksViewpoint, Focus, name_of
from game.games.flanks.board.phrases import (
    in_words,
    place_name,
    told_of,
)
from game.games.flanks.board.playback import battle_report, outcome_of
from game.games.flanks.rules.events import (
    Battle,
    Captured,
    Destroyed,
    Engaged,
    Event,
    Marched,
    Retreated,
    TurnedBack,
)
from game.games.flanks.rules.regions import HEADQUARTERS, SEATS, enemy_of
from game.games.flanks.rules.troops import less, total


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
    links = [
        focus.link(log=turn.last_step, battle=battle.region, showing=focus.showing + 1)
        for battle in battles
    ]
    waiting = links[battles.index(shown[0]) + 1 :] if shown else []
    marches = _marches(turn.events) if viewpoint.reviewing or focus.as_text else ()
    return {
        "turn": turn.number,
        "earlier": turn.first_step > 1 and focus.link(log=turn.first_step - 1, showing=1),
        "later": turn.last_step < focus.step and focus.link(log=turn.last_step + 1, showing=1),
        "battles": list(zip(battles, links, strict=True)),
        "next_battle": waiting[0] if waiting else "",
        "cue": shown and ("loss" if enemy_of(shown[0].winner) == viewpoint.seat else "shot"),
        "losses": [
            (seat, told_of(name_of(viewpoint, seat), words), link)
            for battle, link in zip(battles, links, strict=True)
            for seat, words in _losses(battle)
        ],
        "report": battle_report(viewpoint, shown[0]) if shown else None,
        "lines": [
            (seat, told_of(name_of(viewpoint, seat), deed))
            for seat, deed in dict.fromkeys([*_deeds(turn.events), *marches])
        ],
    }


def news_of(viewpoint: FlanksViewpoint, turn: Turn) -> Iterator[str]:
    """All of a turn's report in plain sentences, but for the viewer's own marches."""
    told = [each for each in _marches(turn.events) if each[0] != viewpoint.seat]
    for battle in (event for event in turn.events if isinstance(event, Battle)):
        told += [(battle.winner, outcome_of(battle)), *_losses(battle)]
    for seat, sentence in (*told, *_deeds(turn.events)):
        yield sentence.replace("{player}", name_of(viewpoint, seat))


def _losses(battle: Battle) -> Iterator[tuple[Seat, str]]:
    for seat, side in enumerate(battle.sides):
        if not any(dead := less(total(side.flanks), side.troops)):
            continue
        volleys = (each for fought in battle.rounds for each in fought.volleys)
        if any(each.seat != seat and each.target != each.flank for each in volleys):
            words = gettext("{player} lost %(dead)s in %(region)s, outflanked by %(enemy)s.")
        else:
            words = gettext("{player} lost %(dead)s in %(region)s, to %(enemy)s.")
        enemy = in_words(total(battle.sides[enemy_of(seat)].flanks))
        yield seat, words % {"dead": in_words(dead), "region": battle.region, "enemy": enemy}


def _marches(events: Sequence[Event]) -> Iterator[tuple[Seat, str]]:
    words = gettext("{player} sent %(troops)s from %(origin)s to %(goal)s.")
    for march in (event.march for event in events if isinstance(event, Marched)):
        places = {"origin": march.origin, "goal": march.goal}
        yield march.seat, words % {"troops": in_words(march.troops), **places}


def _deeds(events: Sequence[Event]) -> Iterator[tuple[Seat, str]]:
    for seat in SEATS:
        taken = [e.region for e in events if isinstance(e, Captured) and e.seat == seat]
        if taken:
            yield (
                seat,
                gettext("{player} took %(places)s.")
                % {"places": listed([place_name(region) for region in taken])},
            )
    for event in events:
        match event:
            case TurnedBack(march):
                yield (
                    march.seat,
                    gettext(
                        "{player} ran into the enemy short of %(goal)s, and turned back to "
                        "%(origin)s."
                    )
                    % {"goal": march.goal, "origin": march.origin},
                )
            case Retreated(seat, region, to, troops):
                yield (
                    seat,
                    gettext("{player} fell back from %(region)s to %(refuge)s with %(troops)s.")
                    % {"region": region, "refuge": to, "troops": in_words(troops)},
                )
            case Destroyed(seat, region, troops) if any(troops):
                yield (
                    seat,
                    gettext("{player} had no way out of %(region)s, and lost %(troops)s.")
                    % {"region": region, "troops": in_words(troops)},
                )
            case Destroyed(seat, region):
                yield seat, gettext("{player} lost every unit in %(region)s.") % {"region": region}
