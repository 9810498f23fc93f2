"""What a seat's page is made from: the board's viewpoint, and the shell around the board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext

from game.boards.board import ScoreSheet, Viewpoint
from game.games import ruleset_for
from game.games.boards import board_for, manual_url
from game.matches import selectors
from game.matches.models import Match
from game.matches.selectors import Visit
from game.play import interruptions, missions
from game.play.timing import Timing, timing_of


@dataclass(frozen=True)
class Player:
    number: int
    name: str
    is_program: bool
    """Kept apart from the name, which the bar may cut short."""
    emblem: str
    team: int | None
    """As players count them, from 1."""
    is_partner: bool
    is_person: bool
    is_me: bool
    awaited: bool
    sent: bool
    saw_map: bool
    kept: bool
    resigned: bool
    offered: bool
    rank: int | None
    score: int | None
    columns: tuple[tuple[str, str], ...]
    """The game's own figures, each with its heading."""


@dataclass(frozen=True)
class Shell:
    """Plain values only: a Match would carry its seed into the templates."""

    match_id: str
    name: str
    manual_url: str
    heading: str
    step: int
    closed: bool
    paused: bool
    failed: bool
    over: bool
    cut_short: str
    amended: int
    timing: Timing
    sequential: bool
    watch_url: str
    me: Player | None
    players: Sequence[Player]
    sheet: ScoreSheet | None
    may_skip: bool
    skipping: bool
    interruption: str
    practice: bool
    spectator_delay: int
    revealed: bool = False
    """A spectator's board has no fog."""
    revision: int = 0
    draft_refused: bool = False
    mission: missions.Briefing | None = None

    @property
    def waits_for_me(self) -> bool:
        me = self.me
        owed = me is not None and me.awaited and not (me.sent or me.kept or me.resigned)
        return owed and not (self.paused or self.skipping)

    @property
    def board_version(self) -> str:
        """Differs whenever the board must be fetched again within one step and revision."""
        me = self.me and (self.me.awaited, self.me.kept, self.me.resigned)
        facts = (self.amended, self.over, self.paused and self.sequential, *(me or [self.revealed]))
        return "-".join(str(int(fact)) for fact in facts)

    @property
    def may_ping(self) -> bool:
        return not self.over and any(each.is_partner and each.is_person for each in self.players)

    @property
    def winning_team(self) -> int | None:
        teams = {player.team for player in self.players if player.rank == 1}
        return teams.pop() if len(teams) == 1 else None

    @property
    def leaderboard(self) -> list[Player]:
        return sorted(self.players, key=lambda player: (player.rank or 0, player.team or 0))

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.rank == 1]


def viewpoint_of(visit: Visit) -> Viewpoint[Any, Any, Any]:
    match, seat = visit.match, visit.seat
    names = selectors.player_names(visit.seats)
    if seat is None:
        return Viewpoint(
            view=selectors.public_view(match),
            draft=None,
            editable=False,
            names=names,
            steps_played=selectors.public_step(match) - 1,
            report_of=lambda step: selectors.public_report(match, step),
            delayed=match.spectator_delay > 0,
            over=match.is_over,
        )
    orders = visit.orders
    frozen = match.is_paused and ruleset_for(match.game).sequential
    editable = visit.unsent is not None and not frozen
    has_piles = orders is not None and editable and orders.revision > 0
    return Viewpoint(
        view=selectors.view_of(seat),
        draft=None if orders is None else selectors.draft_of(seat, orders),
        editable=editable,
        names=names,
        steps_played=match.step - 1,
        report_of=lambda step: selectors.report_of(seat, step),
        piles=cache(lambda: selectors.shelved_piles(orders) if orders and has_piles else ()),
        places=missions.places_of(match),
        seat=seat.number,
        over=match.is_over,
    )


def shell_of(visit: Visit) -> Shell:
    match, seat = visit.match, visit.seat
    if seat is None:
        shell = shell_around(visit, selectors.public_view(match))
        return replace(
            shell, step=selectors.public_step(match), revealed=selectors.is_revealed(match)
        )
    orders = visit.orders
    shell = shell_around(visit, selectors.view_of(seat))
    if match.mission:
        shell = replace(shell, mission=missions.briefing_of(visit))
    if orders is None:
        return shell
    refused = visit.unsent is not None and selectors.draft_is_refused(seat, orders)
    return replace(shell, revision=orders.revision, draft_refused=refused)


def shell_around(visit: Visit, view: object) -> Shell:
    match, seats, me = visit.match, visit.seats, visit.seat.number if visit.seat else None
    board = board_for(match.game)
    sent = visit.sent
    sheet = _score_sheet(match, view)
    players = [
        Player(
            number=seat.number,
            name=seat.user.username if seat.user else name,
            is_program=seat.user is not None and seat.user.is_program,
            emblem=seat.user.emblem if seat.user else "",
            team=None if seat.team is None else seat.team + 1,
            is_partner=me is not None and seat.number != me and seat.is_with(seats[me]),
            is_person=seat.user is not None,
            is_me=seat.number == me,
            awaited=seat.number in sent,
            sent=sent.get(seat.number, False),
            saw_map=seat.saw_map,
            kept=seat.is_kept and not match.is_over,
            resigned=seat.resigned,
            offered=seat.invitation is not None,
            rank=seat.rank,
            score=seat.score,
            columns=tuple(zip(sheet.headings, sheet.rows[seat.number], strict=True))
            if sheet
            else (),
        )
        for seat, name in zip(seats, selectors.player_names(seats), strict=True)
    ]
    return Shell(
        match_id=str(match.pk),
        name=match.name,
        manual_url=manual_url(match.game),
        heading=gettext("Match over") if match.is_over else board.heading(view),
        step=match.step,
        closed=match.closed,
        paused=match.is_paused,
        failed=match.has_failed,
        over=match.is_over,
        cut_short=match.cut_short,
        amended=match.amended,
        timing=timing_of(visit),
        sequential=ruleset_for(match.game).sequential,
        watch_url=reverse("replays:match", args=[match.watch_key]) if match.is_over else "",
        me=None if me is None else players[me],
        players=players,
        sheet=sheet,
        practice=match.practice,
        spectator_delay=match.spectator_delay,
        may_skip=me is not None and selectors.may_skip(match, seats, me),
        skipping=me is not None and seats[me].turns_to_skip > 0,
        interruption="" if me is None else interruptions.in_words(board, seats[me].interruption),
    )


def _score_sheet(match: Match, view: object) -> ScoreSheet | None:
    if not match.is_over:
        return None
    if ruleset_for(match.game).unfog:
        view = selectors.final_view(match, None, match.step - 1)
    sheet = board_for(match.game).score_sheet(view)
    return sheet if sheet.rows else None


def urls_of(match: Match) -> dict[str, str]:
    page = match.get_absolute_url()
    return {
        "act": f"{page}act/",
        "draft": f"{page}draft/",
        "undo": f"{page}undo/",
        "redo": f"{page}redo/",
        "rehearse": f"{page}rehearsals/",
        "scene": f"{page}scene/",
        "team": f"{page}team/",
        "ping": f"/chat/{match.pk}/ping/",
        "panel": f"{page}panels/",
        "replay": f"{page}replays/",
    }
