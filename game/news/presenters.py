"""Puts today's names into stored news."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse

from game.games import ruleset_for
from game.matches.models import Match
from game.matches.selectors import player_names, seats_of
from game.news import selectors
from game.news.models import Bulletin


@dataclass(frozen=True)
class Story:
    step: int
    moment: str
    pieces: Sequence[str]
    """The name goes between each two."""
    seat: int | None
    name: str


@dataclass(frozen=True)
class Notice:
    """Plain values only: a Match would carry its seed into the templates."""

    match_name: str
    game: str
    url: str
    published_at: datetime
    waves: int | None
    heroes: Sequence[str]
    others: Sequence[str]


def stories_of(match: Match) -> list[Story]:
    names = player_names(seats_of(match))
    return [
        Story(
            step=item.step,
            moment=item.moment,
            pieces=item.text.split("{player}"),
            seat=item.seat,
            name="" if item.seat is None else names[item.seat],
        )
        for item in selectors.latest_items(match)
    ]


def notice_of(bulletin: Bulletin) -> Notice:
    match = bulletin.match
    seats = list(match.seats.all())
    names = player_names(seats)
    winners = [seat.number for seat in seats if seat.rank == 1]
    heroes = winners if bulletin.seat is None else [bulletin.seat]
    return Notice(
        match_name=match.name,
        game=ruleset_for(match.game).title,
        url=reverse("replays:match", args=[match.watch_key]),
        published_at=bulletin.published_at,
        waves=bulletin.waves,
        heroes=[names[number] for number in heroes],
        others=[name for number, name in enumerate(names) if number not in heroes],
    )
