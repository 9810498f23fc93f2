"""What the campaign's pages are made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

import msgspec
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from game import games
from game.accounts.models import User
from game.campaign import selectors
from game.campaign.models import Challenge, today
from game.campaign.selectors import Listed
from game.engine.missions.format import GOLD, Mission
from game.matches.models import Attempt
from game.matches.models.match import HOMEMADE


@dataclass(frozen=True)
class MissionCard:
    game: str
    number: int
    title: str
    summary: str
    url: str
    medal: int
    best: str
    running: bool


@dataclass(frozen=True)
class Chapter:
    key: str
    title: str
    missions: Sequence[MissionCard]

    @property
    def won(self) -> int:
        return sum(card.medal > 0 for card in self.missions)


@dataclass(frozen=True)
class Day:
    """Plain values only: a Challenge would carry its seed into the templates."""

    day: date
    is_today: bool
    game: str
    game_key: str
    summary: str
    score_label: str
    url: str
    start_url: str
    medal: int | None
    """Of the attempt that counts, once it is over."""
    result: str
    running: bool


def start_url(key: str) -> str:
    """Empty for a mission that is no longer offered."""
    if key.startswith(HOMEMADE):
        return reverse("editor:play", args=[work_in(key)])
    if day := selectors.day_in(key):
        return reverse("campaign:start_day", args=[day])
    return reverse("campaign:start", args=key.split("/")) if selectors.listed_as(key) else ""


def work_in(key: str) -> str:
    """The id of a player's own mission."""
    return key.removeprefix(HOMEMADE).partition("/")[0]


def card(listed: Listed, best: Attempt | None = None, running: bool = False) -> MissionCard:
    mission = listed.mission
    return MissionCard(
        game=games.ruleset_for(listed.game).title,
        number=listed.number,
        title=gettext(mission.title),
        summary=mission.summary and gettext(mission.summary),
        url=reverse("campaign:start", args=[listed.game, listed.name]),
        medal=best.medal if best else 0,
        best=result_of(mission, best) if best else "",
        running=running,
    )


def next_card(user: User | None, after: str = "") -> MissionCard | None:
    listed = selectors.next_mission(user, after)
    return card(listed, running=listed.key in _running(user)) if listed else None


def chapters(user: User | None) -> list[Chapter]:
    bests, running = selectors.bests_of(user), _running(user)
    return [
        Chapter(
            game,
            games.ruleset_for(game).title,
            [card(it, bests.get(it.key), it.key in running) for it in missions],
        )
        for game in games.GAMES
        if (missions := selectors.missions_of(game))
    ]


def day_of(challenge: Challenge, attempt: Attempt | None) -> Day:
    mission = msgspec.convert(challenge.mission, Mission)
    is_over = attempt is not None and attempt.match.is_over
    return Day(
        day=challenge.day,
        is_today=challenge.day == today(),
        game=games.ruleset_for(challenge.game).title,
        game_key=challenge.game,
        summary=mission.summary and gettext(mission.summary),
        score_label=gettext(mission.scoring.label) if mission.scoring else "",
        url=challenge.get_absolute_url(),
        start_url=start_url(challenge.key),
        medal=attempt.medal if attempt and is_over else None,
        result=result_of(mission, attempt) if attempt and is_over else "",
        running=attempt is not None and not is_over,
    )


def result_of(mission: Mission, attempt: Attempt, words: Callable[[str], str] | None = None) -> str:
    turns = ngettext("%(count)d turn", "%(count)d turns", attempt.turns) % {"count": attempt.turns}
    if mission.scoring is None:
        return turns
    return f"{(words or gettext)(mission.scoring.label)} {attempt.score} · {turns}"


def to_paste(day: Day, streak: int, site: str) -> str:
    """It tells nothing of the map or of how it was played."""
    stars = "★" * (day.medal or 0) + "☆" * (GOLD - (day.medal or 0))
    title = gettext("Kisarra daily %(day)s, %(game)s") % {"day": day.day, "game": day.game}
    parts = [f"{title}: {stars} {day.result}"]
    if day.is_today and streak > 1:
        parts.append(ngettext("%(n)d day in a row", "%(n)d days in a row", streak) % {"n": streak})
    return f"{' · '.join(parts)} {site.rstrip('/')}{day.url}"


def _running(user: User | None) -> set[str]:
    if user is None:
        return set()
    return set(selectors.running_attempts(user).values_list("mission", flat=True))
