"""What the editor's pages are made from."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

import msgspec
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext

from game.accounts.models import User
from game.editor import goal_words, missions, selectors
from game.editor.models import Release, Trial, Version, Work
from game.engine.errors import SetupError
from game.engine.missions.format import GOLD, MOST_TURNS, Mission
from game.games.editors import editor_for
from game.games.missions import IDLE, kit_for
from game.matches.models import LEVEL_CHOICES


@dataclass(frozen=True)
class Card:
    work: Work
    version: Version
    release: Release | None

    @property
    def is_shared(self) -> bool:
        return self.release is not None and self.release.audience != Release.Audience.PRIVATE

    @property
    def picture(self) -> str:
        if editor_for(self.work.game) is None:
            return static(f"{self.work.game}/emblem.svg")
        shared = "&shared" if isinstance(self.version, Release) else ""
        return f"{reverse('editor:preview', args=[self.work.pk])}?v={self.version.revision}{shared}"


def own_cards(works: Iterable[Work]) -> list[Card]:
    return [Card(work, work, getattr(work, "release", None)) for work in works]


def shared_cards(releases: Iterable[Release]) -> list[Card]:
    return [Card(release.work, release, release) for release in releases]


def drawing(work: Work, version: Version) -> str:
    """Its map as an SVG document, or empty if it has none that can be drawn."""
    kit, data = editor_for(work.game), version.data
    if kit is None:
        return ""
    try:
        return kit.maps.draw(data if work.is_map else kit.map_of(msgspec.convert(data, Mission)))
    except SetupError:
        return ""


def checks(work: Work, version: Version) -> dict[str, object]:
    if work.is_map:
        found = selectors.kit_of(work).inspect(version.data)
        return {
            "problems": found.problems,
            "comparisons": found.comparisons,
            "bases": list(zip(*(each.values for each in found.comparisons), strict=True)),
            "is_fair": all(each.is_fair for each in found.comparisons),
        }
    mission, labels = msgspec.convert(version.data, Mission), missions.labels_of(work.game)
    is_draft = isinstance(version, Work)
    return {
        "problems": missions.problems_of(work.game, version.data) if is_draft else [],
        "is_won": is_draft and selectors.is_won_by_its_author(work),
        "mission": goal_words.filled_in(mission, labels),
        "goal_texts": [
            goal_words.text_of(mission, goal, labels) for goal in mission.goals + mission.bonuses
        ],
    }


def trial(work: Work, version: Version) -> dict[str, object]:
    found = Trial.objects.filter(work=work).defer("state").first()
    if found is None:
        return {}
    decided = [[rank for rank, _ in match].count(1) == 1 for match in found.results]
    records = [
        {
            "wins": sum(rank == 1 and won for (rank, _), won in zip(results, decided, strict=True)),
            "place": fmean(rank for rank, _ in results),
            "score": fmean(score for _, score in results),
        }
        for results in zip(*found.results, strict=True)
    ]
    return {
        "trial": found,
        "records": records,
        "is_outdated": found.map != version.data,
    }


def mission_choices(work: Work) -> dict[str, object]:
    """What the mission editor's fields offer."""
    words = missions.labels_of(work.game)
    return {
        "goal_kinds": goal_words.kinds(),
        "counted": {
            gettext("The player's"): _pieces("me", words.tags.items()),
            gettext("The rivals'"): _pieces("rival", words.tags.items()),
            gettext("Figures"): {f"figure:{name}": it for name, it in words.figures.items()},
        },
        "figures": words.figures,
        "rivals": {
            **{key: gettext("Bot: %(level)s") % {"level": name} for key, name in LEVEL_CHOICES},
            IDLE: gettext("Only follows its orders"),
            **{name: gettext(it) for name, it in kit_for(work.game).rival_labels.items()},
        },
        "most_turns": MOST_TURNS,
        "most_bonuses": GOLD - 1,
    }


def _pieces(owner: str, tags: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {f"{owner}:{tag}": goal_words.owned(owner, label) for tag, label in tags}


def maps_for(user: User, game: str, seats: int, words: str, most: int) -> dict[str, list[Card]]:
    """The user's own, and the most played of those that others list."""
    own = selectors.works_of(user).filter(kind=Work.Kind.MAP, game=game, seats=seats)
    listed = selectors.listed_for(user).filter(work__kind=Work.Kind.MAP, work__game=game)
    listed = selectors.search(listed.filter(seats=seats), words, newest=False)
    return {
        "own": own_cards(own),
        "listed": shared_cards(listed.exclude(work__author=user)[:most]),
    }
