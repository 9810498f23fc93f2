"""Puts stored news into words, with today's names."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, ngettext

from game.engine.facts import Fact
from game.games import ruleset_for
from game.games.boards import board_for
from game.matches.models import Match
from game.matches.selectors import player_names, seats_of
from game.news import selectors
from game.news.models import Bulletin


@dataclass(frozen=True)
class Story:
    step: int
    period: str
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
    sentence: str


def in_words(match: Match, fact: Fact | None) -> str:
    return board_for(match.game).say(fact) if fact else ""


def stories_of(match: Match, before_step: int) -> list[Story]:
    names = player_names(seats_of(match))
    return [
        Story(
            step=item.step,
            period=in_words(match, item.period),
            pieces=in_words(match, item.fact).split("{player}"),
            seat=item.seat,
            name="" if item.seat is None else names[item.seat],
        )
        for item in selectors.latest_items(match, before_step)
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
        sentence=_result(
            [names[number] for number in heroes],
            [name for number, name in enumerate(names) if number not in heroes],
            bulletin.waves,
        ),
    )


def _result(heroes: Sequence[str], others: Sequence[str], waves: int | None) -> str:
    if waves:
        sentence = ngettext(
            "{players} survived {turns} turn, a personal best",
            "{players} survived {turns} turns, a personal best",
            waves,
        )
    else:
        sentence = gettext("{players} beat {others}") if others else gettext("{players} tied")
    players = format_html("<strong>{}</strong>", _listed(heroes))
    return format_html(sentence, players=players, others=_listed(others), turns=waves)


def _listed(names: Sequence[str]) -> str:
    if len(names) > 1:
        most = format_html_join(", ", "<bdi>{}</bdi>", ([name] for name in names[:-1]))
        return format_html(gettext("{most} and {last}"), most=most, last=_listed(names[-1:]))
    return format_html("<bdi>{}</bdi>", *names) if names else ""
