"""The latest turns in words, for the side panel."""

from collections.abc import Sequence

from django.utils.text import capfirst
from msgspec.structs import replace

from game.boards.board import Context
from game.boards.squares import write_cell
from game.boards.wording import counted, percent
from game.games.shapes.board.phrases import some, square_name
from game.games.shapes.board.screen import Screen
from game.games.shapes.rules.dice import losses, odds
from game.games.shapes.rules.events import Event
from game.games.shapes.rules.grid import ZONES, zone_of
from game.games.shapes.rules.pieces import NAMES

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
            title = f"{screen.whose(seat)} {'turn' if seat == screen.turn else 'last turn'}"
            turns.append(
                {"title": capfirst(title), "lines": [_line(screen, e) for e in _merged(deeds)]}
            )
    return turns


def _merged(deeds: Sequence[Event]) -> list[Event]:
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
        "text": _in_words(screen, event, square_name(event.at)),
        "cue": _cue(screen, event),
        "odds": event.fighters and percent(odds(*event.fighters)),
        "throws": [(*throw, *losses(throw)) for throw in event.throws],
    }


def _in_words(screen: Screen, event: Event, at: str) -> str:
    piece = some(event.piece, event.troops) if event.piece else ""
    subject = capfirst(piece)
    whose = "" if event.victim is None else screen.whose(event.victim)
    target = NAMES[event.target] if event.target else ""
    if event.target == "troop":
        target = counted(event.fighters[1] if event.fighters else event.troops, "troop")
    match event.kind:
        case "claimed" if event.at:
            return f"Claimed the {ZONES[zone_of(event.at)]} zone, with a home base at {at}"
        case "moved" if event.start:
            return f"{subject} moved from {square_name(event.start)} to {at}"
        case "boarded":
            return f"{subject} boarded the {target} at {at}"
        case "produced":
            return f"{'Laid' if event.piece == 'trap' else 'Produced'} {piece} at {at}"
        case "founded":
            return f"Made a base at {at}"
        case "upgraded":
            return f"The base at {at} became {'artillery' if event.piece == 'artillery' else piece}"
        case "painted":
            return f"Painted {at}"
        case "shot" | "bombed":
            gun = "Artillery" if event.piece == "artillery" else subject
            return f"{gun} {event.kind} {whose} {event.target} at {at}"
        case "trapped":
            return f"Lost {piece} in {whose} trap at {at}"
        case "fought":
            return (
                f"{subject} attacked {whose} {target} at {at} and {'won' if event.won else 'lost'}"
            )
        case "ringed" | "besieged":
            way = "with a ring" if event.kind == "ringed" else "by siege"
            return f"Captured {whose} {target} at {at} {way}"
        case "conquered":
            return f"Took over all of {whose} pieces and land"
    return f"{subject} {event.kind} at {at}"
