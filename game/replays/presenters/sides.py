"""The sides from which a finished match can be watched, and what each gives its board."""

import re
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext

from game.boards.board import Viewpoint
from game.games import ruleset_for
from game.matches import selectors
from game.matches.models import Match


@dataclass(frozen=True)
class Side:
    seat: int | None
    """None has no fog."""
    name: str
    url: str


def sides_of(match: Match) -> dict[str, Side]:
    """By the word for each in its address."""
    names = selectors.player_names(selectors.seats_of(match))
    choices: list[tuple[str, int | None, str]] = []
    if ruleset_for(match.game).unfog:
        choices.append(("all", None, gettext("No fog")))
    choices += [(str(seat), seat, name) for seat, name in enumerate(names)]
    return {
        word: Side(seat, name, reverse("replays:side", args=[match.watch_key, word]))
        for word, seat, name in choices
    }


def tabs_of(match: Match) -> list[Side]:
    """With no fog in the game, every seat's side already shows all."""
    foggy = selectors.has_fog(match)
    return [side for side in sides_of(match).values() if foggy or side.seat is not None]


def step_named(match: Match, at: str) -> int:
    """Or else the last."""
    last = match.step - 1
    return min(int(at), last) if re.fullmatch("[0-9]{1,9}", at) else last


def viewpoint_of(
    match: Match, side: Side, at: str, visitor_seat: int | None
) -> Viewpoint[Any, Any, Any]:
    """As things stood after the step that `at` names, or else after the last."""
    played = step_named(match, at)
    return Viewpoint(
        view=selectors.final_view(match, side.seat, played),
        draft=None,
        editable=False,
        names=selectors.player_names(selectors.seats_of(match)),
        steps_played=played,
        report_of=lambda step: selectors.final_report(match, side.seat, step),
        reviewing=True,
        over=played == match.step - 1,
        seat=side.seat,
        visitor_seat=visitor_seat,
    )


def urls_of(side: Side) -> dict[str, str]:
    return {
        "scene": f"{side.url}scene/",
        "panel": f"{side.url}panels/",
        "replay": f"{side.url}replays/",
    }
