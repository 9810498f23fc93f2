"""What a seat's page is made from: the board's sitting, and the shell around the board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.urls import reverse

from game.boards import board_for
from game.boards.board import Sitting
from game.matches import selectors
from game.matches.models import Match, Seat, ShelvedDraft
from game.rulesets import ruleset_for


@dataclass(frozen=True)
class Player:
    number: int
    name: str
    is_me: bool
    awaited: bool
    sent: bool
    saw_map: bool
    rank: int | None
    score: int | None
    columns: Sequence[str]


@dataclass(frozen=True)
class Shell:
    """Plain values only: a Match would carry its seed into the templates."""

    match_id: str
    name: str
    manual_route: str
    heading: str
    step: int
    closed: bool
    paused: bool
    over: bool
    tutorial: bool
    sequential: bool
    watch_url: str
    me: Player | None
    players: Sequence[Player]
    score_headings: Sequence[str]
    revision: int = 0
    draft_refused: bool = False

    @property
    def leaderboard(self) -> list[Player]:
        return sorted(self.players, key=lambda player: player.rank or 0)

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.rank == 1]


def sitting_of(seat: Seat) -> Sitting[Any, Any, Any]:
    orders = selectors.orders_of(seat)
    editable = orders is not None and orders.sent_at is None
    piles = selectors.shelved_piles(orders) if orders and editable else set()
    return Sitting(
        view=selectors.view_of(seat),
        draft=None if orders is None else selectors.draft_of(seat, orders),
        editable=editable,
        names=selectors.player_names(selectors.seats_of(seat.match)),
        steps_played=seat.match.step - 1,
        report_of=lambda step: selectors.report_of(seat, step),
        can_undo=ShelvedDraft.Pile.UNDO in piles,
        can_redo=ShelvedDraft.Pile.REDO in piles,
        tutorial=seat.match.tutorial,
        seat=seat.number,
    )


def shell_of(seat: Seat) -> Shell:
    orders = selectors.orders_of(seat)
    shell = shell_around(seat.match, selectors.view_of(seat), seat.number)
    if orders is None:
        return shell
    refused = orders.sent_at is None and selectors.draft_is_refused(seat, orders)
    return replace(shell, revision=orders.revision, draft_refused=refused)


def shell_around(match: Match, view: object, me: int | None) -> Shell:
    board, seats = board_for(match.game), selectors.seats_of(match)
    sent = selectors.who_has_sent(match)
    sheet = board.score_sheet(view) if match.is_over else None
    players = [
        Player(
            number=seat.number,
            name=name,
            is_me=seat.number == me,
            awaited=seat.number in sent,
            sent=sent.get(seat.number, False),
            saw_map=seat.saw_map,
            rank=seat.rank,
            score=seat.score,
            columns=sheet.rows[seat.number] if sheet else (),
        )
        for seat, name in zip(seats, selectors.player_names(seats), strict=True)
    ]
    return Shell(
        match_id=str(match.pk),
        name=match.name,
        manual_route=f"{match.game}:manual",
        heading=board.heading(view),
        step=match.step,
        closed=match.closed,
        paused=match.is_paused,
        over=match.is_over,
        tutorial=match.tutorial,
        sequential=ruleset_for(match.game).sequential,
        watch_url=reverse("watch:match", args=[match.watch_key]) if match.is_over else "",
        me=None if me is None else players[me],
        players=players,
        score_headings=sheet.headings if sheet else (),
    )


def urls_of(seat: Seat) -> dict[str, str]:
    page = seat.match.get_absolute_url()
    return {
        "act": f"{page}act/",
        "draft": f"{page}draft/",
        "undo": f"{page}undo/",
        "redo": f"{page}redo/",
        "rehearse": f"{page}rehearsals/",
        "scene": f"{page}scene/",
        "panel": f"{page}panels/",
        "replay": f"{page}replays/",
    }
