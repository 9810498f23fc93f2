"""The latest turns in words, for the side panel."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext
from msgspec.structs import replace

from game.boards.board import Context
from game.boards.squares import write_cell
from game.boards.wording import percent
from game.games.shapes.board.phrases import (
    kind_name,
    some,
    square_name,
    troops_in_words,
    zone_name,
)
from game.games.shapes.board.screen import Screen
from game.games.shapes.rules.dice import losses, odds
from game.games.shapes.rules.events import Event

OUTCOMES = ("fought", "trapped", "ringed", "besieged", "conquered")


def own_results(screen: Screen) -> list[Context]:
    """The viewer's battles and captures of this turn, the latest first."""
    deeds = (
        screen.view.deeds[screen.turn]
        if screen.turn == screen.seat and not screen.reviewing
        else ()
    )
    return [_line(screen, event) for event in reversed(deeds) if event.kind in OUTCOMES]


def other_turns(screen: Screen) -> list[Context]:
    seats = len(screen.names)
    turns: list[Context] = []
    for seat in ((screen.turn - back) % seats for back in range(seats)):
        deeds = screen.view.deeds[seat]
        has_played = seat not in screen.out and (screen.round > 1 or seat < screen.turn)
        is_listed = seat != screen.seat or screen.reviewing
        if is_listed and (deeds or (has_played and seat != screen.turn)):
            lines = [_line(screen, event) for event in merged_deeds(deeds)]
            turns.append({"title": _title(screen, seat), "lines": lines})
    return turns


def _title(screen: Screen, seat: int) -> str:
    if seat == screen.you:
        return gettext("Your turn") if seat == screen.turn else gettext("Your last turn")
    player = screen.name(seat)
    return (
        gettext("%(player)s's turn") % {"player": player}
        if seat == screen.turn
        else gettext("%(player)s's last turn") % {"player": player}
    )


def merged_deeds(deeds: Sequence[Event]) -> list[Event]:
    """Troops raised on one square, or a piece's run of moves, make one line."""
    merged: list[Event] = []
    for event in deeds:
        last = merged[-1] if merged else None
        if last and (last.kind, last.piece) == (event.kind, event.piece):
            if event.kind == "produced" and last.at == event.at:
                event = replace(event, troops=merged.pop().troops + event.troops)
            elif event.kind == "moved" and (last.at, last.troops) == (event.start, event.troops):
                event = replace(event, start=merged.pop().start)
        merged.append(event)
    return merged


def _cue(screen: Screen, event: Event) -> str:
    """A sound, and what tells this event from others."""
    if event.victim is None:
        return ""
    beaten = event.kind == "trapped" or (event.kind == "fought" and not event.won)
    loser = event.seat if beaten else event.victim
    played_in = screen.round - (event.seat > screen.turn)
    place = next(n for n, deed in enumerate(screen.view.deeds[event.seat]) if deed is event)
    return f"{'loss' if loser == screen.seat else 'shot'} {played_in} {event.seat} {place}"


def _line(screen: Screen, event: Event) -> Context:
    assert event.at is not None
    return {
        "seat": event.seat,
        "victim": event.victim,
        "cell": write_cell(event.at),
        "text": in_words(screen, event, square_name(event.at)),
        "cue": _cue(screen, event),
        "odds": event.fighters and percent(odds(*event.fighters)),
        "throws": [(*throw, *losses(throw)) for throw in event.throws],
    }


def in_words(screen: Screen, event: Event, square: str) -> str:
    piece = some(event.piece, event.troops) if event.piece else ""
    if event.victim is not None:
        return capfirst(_harm_in_words(screen, event, event.victim, piece, square))
    match event.kind:
        case "claimed" if event.at:
            words = gettext("Claimed the %(direction)s zone, with a home base at %(square)s") % {
                "direction": zone_name(event.at),
                "square": square,
            }
        case "moved" if event.start:
            words = gettext("%(piece)s moved from %(start)s to %(square)s") % {
                "piece": piece,
                "start": square_name(event.start),
                "square": square,
            }
        case "boarded" if event.target:
            words = gettext("%(piece)s boarded the %(vehicle)s at %(square)s") % {
                "piece": piece,
                "vehicle": kind_name(event.target),
                "square": square,
            }
        case "produced":
            words = (
                gettext("Laid a trap at %(square)s") % {"square": square}
                if event.piece == "trap"
                else gettext("Produced %(piece)s at %(square)s")
                % {"piece": piece, "square": square}
            )
        case "founded":
            words = gettext("Made a base at %(square)s") % {"square": square}
        case "upgraded":
            words = gettext("The base at %(square)s became %(piece)s") % {
                "square": square,
                "piece": piece,
            }
        case "painted":
            words = gettext("Painted %(square)s") % {"square": square}
        case "rotated":
            words = gettext("%(piece)s rotated at %(square)s") % {"piece": piece, "square": square}
        case _:
            assert event.kind == "landed"
            words = gettext("%(piece)s landed at %(square)s") % {"piece": piece, "square": square}
    return capfirst(words)


def _harm_in_words(screen: Screen, event: Event, victim: int, piece: str, square: str) -> str:
    name = kind_name(event.target) if event.target else ""
    if event.target == "troop" and event.kind not in ("shot", "bombed"):
        name = troops_in_words(event.fighters[1] if event.fighters else event.troops)
    target = screen.owned(victim, kind_name("trap") if event.kind == "trapped" else name)
    match event.kind:
        case "shot":
            return gettext("%(piece)s shot %(target)s at %(square)s") % {
                "piece": piece,
                "target": target,
                "square": square,
            }
        case "bombed":
            return gettext("%(piece)s bombed %(target)s at %(square)s") % {
                "piece": piece,
                "target": target,
                "square": square,
            }
        case "trapped":
            return gettext("Lost %(piece)s in %(trap)s at %(square)s") % {
                "piece": piece,
                "trap": target,
                "square": square,
            }
        case "fought" if event.won:
            return gettext("%(piece)s attacked %(target)s at %(square)s and won") % {
                "piece": piece,
                "target": target,
                "square": square,
            }
        case "fought":
            return gettext("%(piece)s attacked %(target)s at %(square)s and lost") % {
                "piece": piece,
                "target": target,
                "square": square,
            }
        case "ringed":
            return gettext("Captured %(target)s at %(square)s with a ring") % {
                "target": target,
                "square": square,
            }
        case "besieged":
            return gettext("Captured %(target)s at %(square)s by siege") % {
                "target": target,
                "square": square,
            }
        case _:
            belongings = screen.owned(victim, gettext("pieces and land"))
            return gettext("Took over all of %(belongings)s") % {"belongings": belongings}
