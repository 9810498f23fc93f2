"""Achievements: what a game's own look like, and those that any game can earn."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic

from django.utils.translation import gettext_lazy as _

from game.boards.wording import LazyText
from game.engine.ruleset import View


@dataclass(frozen=True, kw_only=True)
class Tally(Generic[View]):
    """One seat's finished match, as its debrief counted it. A count never made reads as 0."""

    won: bool
    own: Mapping[str, float]
    rivals: Sequence[Mapping[str, float]]
    destroyed: Counter[str]
    lost: Counter[str]
    race: Sequence[tuple[float, float]]
    """The seat's standing and its best rival's, at the start and after each turn."""
    view: View
    """The seat's last."""
    has_partners: bool = False

    def against(self, name: str) -> float:
        """The rival's count in a duel. With more players it may be another's doing, so it is 0."""
        return self.rivals[0][name] if len(self.rivals) == 1 and not self.has_partners else 0


@dataclass(frozen=True)
class Achievement(Generic[View]):
    key: str
    """Awards are stored under it, so it never changes."""
    title: LazyText
    task: LazyText
    is_earned: Callable[[Tally[View]], bool]


def _came_back(tally: Tally[Any]) -> bool:
    second_half = tally.race[len(tally.race) // 2 :]
    return tally.won and any(best > 0 and 3 * own <= 2 * best for own, best in second_half)


def _changes_of_lead(tally: Tally[Any]) -> int:
    ahead = [own > best for own, best in tally.race if own != best]
    return sum(was != now for was, now in pairwise(ahead))


def _won_narrowly(tally: Tally[Any]) -> bool:
    own, best = tally.race[-1]
    return tally.won and 0 < own - best <= own / 20


IN_ANY_GAME: Sequence[Achievement[Any]] = (
    Achievement(
        "comeback",
        _("Comeback"),
        _("Win after trailing by a third in the second half of a match."),
        _came_back,
    ),
    Achievement(
        "see-saw",
        _("See-saw"),
        _("Win a match in which the lead changed hands three times."),
        lambda tally: tally.won and _changes_of_lead(tally) >= 3,
    ),
    Achievement(
        "photo-finish",
        _("Photo finish"),
        # xgettext: no-python-format
        _("Win by 5% or less."),
        _won_narrowly,
    ),
    Achievement(
        "clean-sheet",
        _("Clean sheet"),
        _("Win, destroying at least five pieces and losing none."),
        lambda tally: tally.won and tally.destroyed.total() >= 5 and not tally.lost.total(),
    ),
    Achievement(
        "at-any-price",
        _("At any price"),
        _("Win although you lost five pieces more than you destroyed."),
        lambda tally: tally.won and tally.lost.total() >= tally.destroyed.total() + 5,
    ),
    Achievement(
        "crowded-table",
        _("Crowded table"),
        _("Win against three rivals or more."),
        lambda tally: tally.won and len(tally.rivals) >= 3,
    ),
)
