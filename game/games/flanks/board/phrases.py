"""The game's things in words, and troops as the symbols that show them."""

from fractions import Fraction
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext_lazy

from game.boards.wording import LazyText, listed, number
from game.engine.ruleset import Seat
from game.games.flanks.rules.regions import HEADQUARTERS, SIDE_NAMES, TOWNS, Terrain
from game.games.flanks.rules.troops import (
    ARM_NAMES,
    ARMS,
    HELICOPTERS,
    INFANTRY,
    Size,
    Troops,
    size_of,
)

TERRAIN_NAMES: dict[Terrain, LazyText] = {
    "hills": gettext_lazy("Hills"),
    "plains": gettext_lazy("Plains"),
    "forest": gettext_lazy("Forest"),
    "river": gettext_lazy("River"),
    "dense": gettext_lazy("Dense urban"),
    "sparse": gettext_lazy("Sparse urban"),
}


FLANK_TITLES = (
    pgettext_lazy("flank", "left"),
    pgettext_lazy("flank", "centre"),
    pgettext_lazy("flank", "right"),
)
_LANDMARKS = {"": "", "town": gettext_lazy("town"), "headquarters": gettext_lazy("headquarters")}


def arm_name(arm: int) -> str:
    return gettext(ARM_NAMES[arm])


def side_name(seat: Seat) -> str:
    return gettext(SIDE_NAMES[seat])


def turns_in_words(count: int) -> str:
    return ngettext("%(count)s turn", "%(count)s turns", count) % {"count": count}


def told_of(name: str, sentence: str) -> SafeString:
    """Puts a player's name in the place of `{player}`."""
    before, _, after = sentence.partition("{player}")
    return format_html("{}<bdi>{}</bdi>{}", before, name, after)


def _arm_in_words(arm: int, count: int) -> str:
    if arm == INFANTRY:
        return ngettext("%(count)s infantry", "%(count)s infantry", count) % {"count": count}
    if arm == HELICOPTERS:
        return ngettext("%(count)s helicopter", "%(count)s helicopters", count) % {"count": count}
    return ngettext("%(count)s armor", "%(count)s armor", count) % {"count": count}


class Formation(NamedTuple):
    seat: Seat
    arm: int
    units: int
    x: int = 0
    """From the middle of its row of symbols."""

    @property
    def name(self) -> str:
        return ARM_NAMES[self.arm]

    @property
    def title(self) -> str:
        return arm_name(self.arm)

    @property
    def words(self) -> str:
        return _arm_in_words(self.arm, self.units)

    @property
    def size_name(self) -> str:
        return gettext(self.size.name)

    @property
    def size(self) -> Size:
        return size_of(self.units)


def formations(seat: Seat, troops: Troops, spacing: int = 0) -> list[Formation]:
    arms = [arm for arm in ARMS if troops[arm]]
    return [
        Formation(seat, arm, troops[arm], spacing * (2 * place + 1 - len(arms)) // 2)
        for place, arm in enumerate(arms)
    ]


def in_words(troops: Troops) -> str:
    parts = [_arm_in_words(arm, count) for arm, count in enumerate(troops) if count]
    return listed(parts, gettext("no troops"))


def slashed(troops: Troops) -> str:
    return "/".join(map(str, troops))


class Effect(NamedTuple):
    """What the ground does to an arm's fire."""

    share: Fraction

    def __str__(self) -> str:
        sign = "+" if self.share > 0 else "−" if self.share else "±"
        return f"{sign}{number(float(100 * abs(self.share)), None)}%"

    @property
    def tone(self) -> str:
        return "good" if self.share > 0 else "bad" if self.share < 0 else "muted"


def landmark_of(region: str) -> str:
    return "town" if region in TOWNS else "headquarters" if region in HEADQUARTERS else ""


def landmark_name(region: str) -> str:
    return str(_LANDMARKS[landmark_of(region)])


def place_name(region: str) -> str:
    if region in TOWNS:
        return gettext("the town %(region)s") % {"region": region}
    return (
        gettext("the headquarters %(region)s") % {"region": region}
        if region in HEADQUARTERS
        else region
    )
