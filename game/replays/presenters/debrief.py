"""A debrief in words, for its page, a replay's timeline and the API."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext

from game.games import ruleset_for
from game.games.boards import board_for
from game.matches import selectors as matches
from game.matches.models import Match
from game.replays.chart import chart_of
from game.replays.findings import Conclusions, Remark, Toll
from game.replays.turning_points import OF_THE_LEAD
from game.replays.wording import Wording, figure


@dataclass(frozen=True)
class Sentence:
    seat: int
    name: str
    pieces: list[str]
    """The name goes between each two."""

    def __str__(self) -> str:
        return self.name.join(self.pieces)


@dataclass(frozen=True)
class Moment:
    step: int
    since: int
    period: str
    sentences: list[Sentence]
    along: str
    """How far through the match's steps, in percent."""

    @property
    def text(self) -> str:
        return " ".join(map(str, self.sentences))


def moments_of(match: Match, conclusions: Conclusions) -> list[Moment]:
    wording, seats = Wording(match.game), matches.seats_of(match)
    names = matches.player_names(seats)

    def subject(remark: Remark) -> str:
        team = seats[remark.seat].team
        if team is None or remark.fact.kind not in OF_THE_LEAD:
            return names[remark.seat]
        return _team_name(team)

    return [
        Moment(
            step=point.step,
            since=point.since,
            period=wording.say(point.period),
            sentences=[
                Sentence(each.seat, subject(each), wording.say(each.fact).split("{player}"))
                for each in point.remarks
            ],
            along=f"{100 * point.step / (match.step - 1):.2f}",
        )
        for point in conclusions.turning_points
    ]


def _team_name(team: int) -> str:
    return gettext("Team %(number)d") % {"number": team + 1}


def heading_of(match: Match, own_seat: int | None, asked: str) -> dict[str, object]:
    """Plain values only: a Match would carry its seed into the templates."""
    seats = matches.seats_of(match)
    players = [
        {"seat": seat.number, "name": name, "rank": seat.rank, "is_me": seat.number == own_seat}
        for seat, name in zip(seats, matches.player_names(seats), strict=True)
    ]
    winners = [player for player in players if player["rank"] == 1]
    teams = {seat.team for seat in seats if seat.rank == 1}
    if len(teams) == 1 and (team := teams.pop()) is not None:
        winners = [{"name": _team_name(team), "is_me": any(each["is_me"] for each in winners)}]
    contested = not matches.terms_of(match).endless
    return {
        "name": match.name,
        "game": ruleset_for(match.game).title,
        "key": match.watch_key,
        "palette": board_for(match.game).palette,
        "players": players,
        "winner": winners[0] if len(winners) == 1 and contested else None,
        "chosen": players[seat_named(match, asked, own_seat)],
        "match_url": "" if own_seat is None else match.get_absolute_url(),
    }


def seat_named(match: Match, asked: str, own_seat: int | None) -> int:
    """Or else the visitor's own, or the first."""
    seats = range(match.seats.count())
    return next((seat for seat in seats if str(seat) == asked), own_seat or 0)


def details_of(match: Match, conclusions: Conclusions, seat: int) -> dict[str, object]:
    wording = Wording(match.game)
    names, chart = matches.player_names(matches.seats_of(match)), chart_of(conclusions, wording)
    return {
        "measure": wording.say(conclusions.measure),
        "chart": chart,
        "finals": list(zip(names, map(figure, conclusions.readings[-1].values), strict=True)),
        "readings": [
            (wording.say(reading.period), list(map(figure, reading.values)))
            for reading in conclusions.readings
        ],
        "moments": list(zip(moments_of(match, conclusions), chart.marks, strict=True)),
        "tolls": _rows(conclusions.tolls[seat], wording),
        "unclaimed": conclusions.unclaimed,
        "advice": [(wording.say(fact), wording.tip(fact)) for fact in conclusions.advice[seat]],
    }


def _rows(toll: Toll, wording: Wording) -> Sequence[dict[str, object]]:
    kinds = {
        kind: (toll.destroyed.get(kind, 0), toll.lost.get(kind, 0))
        for kind in toll.destroyed | toll.lost
    }
    most = max((max(counts) for counts in kinds.values()), default=0)
    return [
        {"name": wording.piece(kind), "destroyed": destroyed, "lost": lost, "most": most}
        for kind, (destroyed, lost) in sorted(kinds.items(), key=lambda each: -sum(each[1]))
    ]
