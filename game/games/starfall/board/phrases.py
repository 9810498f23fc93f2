"""Numbers, ships and stars in a player's words."""

from collections.abc import Mapping
from typing import TypeVar

from django.utils.formats import get_format, number_format
from django.utils.translation import gettext, gettext_lazy, ngettext, ngettext_lazy

from game.boards.wording import LazyText, later, listed, percent
from game.games.starfall.rules import figures
from game.games.starfall.rules.figures import Branch, Project, StarType, Trait, title_of
from game.games.starfall.rules.inventions import INVENTIONS, Invention, value_of
from game.games.starfall.rules.naming import LETTERS

Counted = TypeVar("Counted", bound=Project)

_MILLION = 1e6
_ROUNDING_ERROR, _ROUNDS_TO_NOTHING = 1e-9, 0.005
_GREEK = dict(zip(LETTERS, "αβγδεζηθικλμ", strict=True))
_COUNTS = {
    "factory": ngettext_lazy("%(amount)s factory", "%(amount)s factories", "count"),
    "battleship": ngettext_lazy("%(amount)s battleship", "%(amount)s battleships", "count"),
    "destroyer": ngettext_lazy("%(amount)s destroyer", "%(amount)s destroyers", "count"),
    "cruiser": ngettext_lazy("%(amount)s cruiser", "%(amount)s cruisers", "count"),
    "transport": ngettext_lazy("%(amount)s transport", "%(amount)s transports", "count"),
    "colony_ship": ngettext_lazy("%(amount)s colony ship", "%(amount)s colony ships", "count"),
}


def number(value: float) -> str:
    """Larger numbers get fewer decimals. Something never shows as nothing."""
    if _ROUNDING_ERROR < value < _ROUNDS_TO_NOTHING:
        return "<" + number_format("0.01")
    size = abs(value)
    if size >= _MILLION**2:
        text = f"{size:.2e}".replace(".", get_format("DECIMAL_SEPARATOR"))
    elif size >= _MILLION:
        # Translators: Millions, such as "1.2M".
        text = gettext("%(number)sM") % {"number": number(size / _MILLION)}
    else:
        text = f"{round(size, 0 if size >= 100 else 1 if size >= 10 else 2):g}"
        text = number_format(text, force_grouping=True) if size >= 1000 or "." in text else text
    return f"−{text}" if value < 0 and text != "0" else text


def title(name: str) -> str:
    return gettext(title_of(name))


def count_of(amount: float, project: Project) -> str:
    text = number(amount)
    # A fraction takes the form of 2: the plural in English, and the genitive singular in Russian.
    count = round(amount) if text.isdecimal() or amount >= 100 else 2
    return str(_COUNTS[project] % {"count": count, "amount": text})


def in_words(projects: Mapping[Counted, float]) -> str:
    return listed(count_of(count, name) for name, count in projects.items())


def turns_in_words(count: int) -> str:
    return ngettext("%(count)s turn", "%(count)s turns", count) % {"count": count}


def levels_in_words(levels: Mapping[Branch, int]) -> str:
    return listed(f"{title(branch)} {level}" for branch, level in levels.items())


def when(turns: int) -> str:
    return (
        gettext("this turn")
        if turns == 1
        else ngettext("in %(count)s turn", "in %(count)s turns", turns) % {"count": turns}
    )


def brief_name(star_name: str) -> str:
    letter, _, constellation = star_name.partition(" ")
    return f"{_GREEK[letter]} {constellation}" if letter in _GREEK else star_name


def invention_effect(invention: Invention, level: int) -> str:
    value = value_of(invention, level)
    shown = percent(value) if invention == "dropships" else number(value)
    return gettext(INVENTIONS[invention].effect) % {"value": shown}


def type_effect(star_type: StarType) -> str:
    factor = figures.DEPARTURE_SPEED[star_type]
    if factor == 1:
        return gettext("Ships leave at their usual speed")
    if spared := figures.UNHINDERED.get(star_type):
        return gettext(
            "Ships leave at ×%(factor)s speed, except a fleet of one type alone: %(ship)s"
        ) % {"factor": number(factor), "ship": title(spared)}
    return gettext("Ships leave at ×%(factor)s speed") % {"factor": number(factor)}


def trait_effect(trait: Trait) -> str:
    effects = (
        (gettext("+%(amount)s research"), figures.TRAIT_RESEARCH),
        (gettext("×%(amount)s industry"), figures.TRAIT_INDUSTRY),
        (gettext("×%(amount)s supplies"), figures.TRAIT_SUPPLIES),
        (gettext("×%(amount)s growth"), figures.TRAIT_GROWTH),
        (gettext("×%(amount)s population limit"), figures.TRAIT_CAPACITY),
    )
    return listed(text % {"amount": number(it[trait])} for text, it in effects if trait in it)


TYPE_NAMES: Mapping[StarType, LazyText] = {
    "normal": gettext_lazy("Ordinary star"),
    "giant": gettext_lazy("Giant"),
    "dwarf": gettext_lazy("Dwarf"),
    "nebula": gettext_lazy("Nebula"),
    "debris": gettext_lazy("Debris field"),
}

BRANCH_EFFECTS: Mapping[Branch, str] = {
    "chemistry": (
        later(
            lambda: (
                gettext(
                    "×%(factor)s industry and defence against bombs; +%(range)s range, up to "
                    "+%(most)s"
                )
                % {
                    "factor": number(figures.LEVEL_FACTOR),
                    "range": number(figures.RANGE_PER_CHEMISTRY),
                    "most": number(figures.MOST_EXTRA_RANGE),
                }
            )
        )
    ),
    "mathematics": (
        later(
            lambda: (
                gettext("×%(factor)s defence of ships and colonies; +%(share)s stimulation")
                % {
                    "factor": number(figures.LEVEL_FACTOR),
                    "share": percent(figures.STIMULUS_PER_MATHEMATICS),
                }
            )
        )
    ),
    "physics": (
        later(
            lambda: (
                gettext(
                    "×%(factor)s damage to ships and colonies; +%(share)s speed between your "
                    "colonies"
                )
                % {
                    "factor": number(figures.LEVEL_FACTOR),
                    "share": percent(figures.SPEED_PER_PHYSICS),
                }
            )
        )
    ),
    "sociology": later(
        lambda: (
            gettext("×%(factor)s research, and strength of troops and transports")
            % {"factor": number(figures.LEVEL_FACTOR)}
        )
    ),
}

SHIP_ROLES: Mapping[figures.Ship, LazyText] = {
    "battleship": gettext_lazy("Crushes cruisers, and is the only real bomber"),
    "destroyer": gettext_lazy("A cheap warship, and the best buy against battleships"),
    "cruiser": gettext_lazy("A light warship that debris does not slow"),
    "transport": gettext_lazy("Carries troops to invade a colony"),
    "colony_ship": gettext_lazy("Founds a colony at a star that you mark"),
}

RELATION_NAMES = {
    "war": gettext_lazy("war"),
    "peace": gettext_lazy("peace"),
    "alliance": gettext_lazy("alliance"),
}
