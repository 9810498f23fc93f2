"""What a competition's page shows one visitor."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core import paginator
from django.urls import reverse
from django.utils.translation import gettext

from game.accounts.models import User
from game.clubs.formats import knockout
from game.clubs.models import Competition, Entry, Fixture, Membership
from game.clubs.selectors import clubs, competitions
from game.clubs.selectors.competitions import Sheet, game_of
from game.games.boards import board_for
from game.games.editors import editor_for
from game.matches import clocks

Status = Competition.Status

ROWS_A_PAGE = 64


def points_text(points: float) -> str:
    """As in 3½."""
    whole, part = divmod(round(4 * points), 4)
    return f"{whole if whole or not part else ''}{' ¼½¾'[part]}".strip()


@dataclass(frozen=True)
class Pairing:
    fixture: Fixture
    first: Entry
    second: Entry | None
    winner: Entry | None
    url: str

    @property
    def sides(self) -> list[tuple[Entry, str]]:
        """Each with its points, once those are known."""
        game = game_of(self.fixture)
        return [
            (entry, points_text(game.points_of(entry.pk)) if game.result else "")
            for entry in (self.first, self.second)
            if entry
        ]


@dataclass(frozen=True)
class Page:
    sheet: Sheet
    user: User | None
    asked: Mapping[str, Any]
    """The address's `round` and `page`."""

    @property
    def competition(self) -> Competition:
        return self.sheet.competition

    @cached_property
    def organizes(self) -> bool:
        return competitions.organizes(self.user, self.competition)

    @cached_property
    def role(self) -> str:
        return clubs.role_of(self.user, self.competition.club_id)

    @property
    def must_join(self) -> bool:
        return bool(self.competition.club_id) and self.role not in Membership.INSIDE

    @property
    def link_admits(self) -> bool:
        return self.role in Membership.ORGANIZING

    @property
    def link(self) -> str:
        """An organizer's link also lets people into the club."""
        club = self.competition.club
        if club and self.link_admits:
            return f"{club.join_url}?enter={self.competition.pk}"
        return self.competition.get_absolute_url()

    @cached_property
    def entry(self) -> Entry | None:
        own = (it for it in self.sheet.entries.values() if self.user and it.user == self.user)
        return next(own, None)

    @cached_property
    def entered(self) -> list[Entry]:
        return [entry for entry in self.sheet.entries.values() if not entry.withdrawn]

    @property
    def may_enter(self) -> bool:
        it = self.competition
        has_room = sum(not entry.bot_level for entry in self.entered) < it.places
        is_late = it.status == Status.RUNNING and it.format != "knockout" and it.round < it.rounds
        return self.entry is None and has_room and (it.status == Status.OPEN or is_late)

    @property
    def champions(self) -> list[Entry]:
        return [entry for entry in self.entered if entry.place == 1]

    @cached_property
    def own_pairing(self) -> Pairing | None:
        now = self._rounds[self.competition.round]
        return next((it for it in now if self.entry and self.entry in (it.first, it.second)), None)

    @property
    def facts(self) -> list[tuple[str, str]]:
        it = self.competition
        length = it.round_length and clocks.spell(int(it.round_length.total_seconds()))
        return [
            (gettext("Clock"), clocks.describe(it.clock)),
            *([(gettext("A round lasts"), length)] if length else []),
            *(
                [(gettext("Bots for empty places"), it.get_fill_with_display())]
                if it.fill_with
                else []
            ),
            (gettext("Rated"), gettext("Yes") if it.rated else gettext("No")),
            *board_for(it.game).describe_settings(it.settings),
        ]

    @property
    def map_picture(self) -> str:
        """Everybody may see a chosen map, since the organizer has. It is SVG, in base 64."""
        kit, chosen = board_for(self.competition.game).maps, self.competition.settings.get("map")
        return b64encode(kit.draw(chosen).encode()).decode() if kit and chosen else ""

    @property
    def takes_a_map(self) -> bool:
        it = self.competition
        return it.status == Competition.Status.OPEN and not it.rated and bool(editor_for(it.game))

    @property
    def round(self) -> int:
        numbers = {str(number): number for number in self.round_numbers}
        return numbers.get(self.asked.get("round", ""), self.competition.round)

    @property
    def round_numbers(self) -> range:
        return range(1, self.competition.round + 1)

    @property
    def pairings(self) -> list[Pairing]:
        return self._rounds[self.round]

    @property
    def bracket(self) -> list[list[Pairing | None]]:
        """A round that is not yet paired has empty places."""
        rounds = self.competition.rounds
        return [
            [*self._rounds[number]] or [None] * 2 ** (rounds - number)
            for number in range(1, rounds + 1)
        ]

    @property
    def columns(self) -> range:
        """Swiss has one for each round, and a round robin one for each opponent."""
        is_swiss = self.sheet.format == "swiss"
        return self.round_numbers if is_swiss else range(1, len(self.sheet.entries) + 1)

    @property
    def ranked(self) -> list[Entry]:
        return [self.sheet.entries[row.entrant] for row in self.sheet.standings]

    @cached_property
    def page(self) -> "paginator.Page[int]":
        lines = range(len(self.sheet.entries))
        return paginator.Paginator(lines, ROWS_A_PAGE).get_page(self.asked.get("page"))

    @property
    def standings(self) -> list[dict[str, object]]:
        rows = self.sheet.standings
        lines = {row.entrant: line for line, row in enumerate(rows, 1)}
        cells = defaultdict[tuple[int, int], list[dict[str, object]]](list)
        for pairing in (it for pairings in self._rounds.values() for it in pairings):
            game = game_of(pairing.fixture)
            for own, other in ((pairing.first, pairing.second), (pairing.second, pairing.first)):
                if own and (other or self.sheet.format == "swiss"):
                    column = (
                        lines[other.pk] if other and self.sheet.format != "swiss" else game.round
                    )
                    mark = points_text(game.points_of(own.pk)) if game.result else "…"
                    cells[own.pk, column].append(
                        {"mark": mark, "against": other, "url": pairing.url}
                    )
        return [
            {
                "line": line + 1,
                "row": (row := rows[line]),
                "entry": self.sheet.entries[row.entrant],
                "points": points_text(row.points),
                "buchholz": points_text(row.buchholz),
                "berger": points_text(row.sonneborn_berger),
                "cells": [cells[row.entrant, column] for column in self.columns],
            }
            for line in self.page
        ]

    @property
    def corrections(self) -> list[dict[str, object]]:
        pairings = {it.fixture.pk: it for each in self._rounds.values() for it in each}
        return [
            {"made": made, "pairing": pairings[made.fixture_id]}
            for made in competitions.corrections_of(self.competition)
            if made.fixture_id in pairings
        ]

    @cached_property
    def _rounds(self) -> dict[int, list[Pairing]]:
        entries, rounds = self.sheet.entries, defaultdict[int, list[Pairing]](list)
        is_knockout = self.sheet.format == "knockout"
        through = knockout.winners(self.sheet.entrants, self.sheet.games) if is_knockout else {}
        for fixture in self.sheet.fixtures:
            first, second = entries[fixture.first_id], entries.get(fixture.second_id or 0)
            winner = {"first": first, "second": second}.get(fixture.result)
            if game_of(fixture) in through:
                winner = entries[through[game_of(fixture)]]
            rounds[fixture.round].append(Pairing(fixture, first, second, winner, _url_of(fixture)))
        return rounds


def _url_of(fixture: Fixture) -> str:
    """The replay's link needs no log-in, and is for when the match is over."""
    if fixture.match_id is None:
        return ""
    if key := getattr(fixture, "replay_key", None):
        return reverse("replays:match", args=[key])
    return reverse("play:match", args=[fixture.match_id])
