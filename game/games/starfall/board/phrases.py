"""Numbers, ships and stars in a player's words."""

from collections.abc import Mapping
from typing import TypeVar

from game.boards.wording import listed
from game.games.starfall.rules import figures
from game.games.starfall.rules.figures import Branch, Project, StarType, Trait, title_of
from game.games.starfall.rules.inventions import INVENTIONS, Invention, value_of
from game.games.starfall.rules.naming import LETTERS

Counted = TypeVar("Counted", bound=Project)

_MILLION = 1e6
_ROUNDING_ERROR, _ROUNDS_TO_NOTHING = 1e-9, 0.005
_GREEK = dict(zip(LETTERS, "αβγδεζηθικλμ", strict=True))


def number(value: float) -> str:
    """Larger numbers get fewer decimals. Something never shows as nothing."""
    if _ROUNDING_ERROR < value < _ROUNDS_TO_NOTHING:
        return "<0.01"
    size = abs(value)
    if size >= _MILLION**2:
        text = f"{size:.2e}"
    elif size >= _MILLION:
        text = f"{number(size / _MILLION)}M"
    else:
        text = f"{round(size, 0 if size >= 100 else 1 if size >= 10 else 2):,g}"
    return f"−{text}" if value < 0 and text != "0" else text


def count_of(amount: float, noun: str) -> str:
    text = number(amount)
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{text} {noun if text == '1' else plural}"


def in_words(projects: Mapping[Counted, float]) -> str:
    return listed(count_of(count, title_of(name).lower()) for name, count in projects.items())


def when(turns: int) -> str:
    return "this turn" if turns == 1 else f"in {turns} turns"


def brief_name(star_name: str) -> str:
    letter, _, constellation = star_name.partition(" ")
    return f"{_GREEK[letter]} {constellation}" if letter in _GREEK else star_name


def invention_effect(invention: Invention, level: int) -> str:
    return INVENTIONS[invention].effect.format(value_of(invention, level))


def type_effect(star_type: StarType) -> str:
    factor = figures.DEPARTURE_SPEED[star_type]
    if factor == 1:
        return "Ships leave at their usual speed"
    spared = figures.UNHINDERED.get(star_type)
    but = f", except a fleet of {spared}s alone" if spared else ""
    return f"Ships leave at ×{number(factor)} speed{but}"


def trait_effect(trait: Trait) -> str:
    effects = (
        ("+{} research", figures.TRAIT_RESEARCH),
        ("×{} industry", figures.TRAIT_INDUSTRY),
        ("×{} supplies", figures.TRAIT_SUPPLIES),
        ("×{} growth", figures.TRAIT_GROWTH),
        ("×{} population limit", figures.TRAIT_CAPACITY),
    )
    return listed(text.format(number(table[trait])) for text, table in effects if trait in table)


TYPE_NAMES: Mapping[StarType, str] = {
    "normal": "Ordinary star",
    "giant": "Giant",
    "dwarf": "Dwarf",
    "nebula": "Nebula",
    "debris": "Debris field",
}

_LEVEL = f"×{figures.LEVEL_FACTOR:g}"
BRANCH_EFFECTS: Mapping[Branch, str] = {
    "chemistry": (
        f"{_LEVEL} industry and defence against bombs; +{figures.RANGE_PER_CHEMISTRY:g} range, "
        f"up to +{figures.MOST_EXTRA_RANGE:g}"
    ),
    "mathematics": (
        f"{_LEVEL} defence of ships and colonies; "
        f"+{figures.STIMULUS_PER_MATHEMATICS:.0%} stimulation"
    ),
    "physics": (
        f"{_LEVEL} damage to ships and colonies; "
        f"+{figures.SPEED_PER_PHYSICS:.0%} speed between your colonies"
    ),
    "sociology": f"{_LEVEL} research, and strength of troops and transports",
}

SHIP_ROLES: Mapping[figures.Ship, str] = {
    "battleship": "Crushes cruisers, and is the only real bomber",
    "destroyer": "A cheap warship, and the best buy against battleships",
    "cruiser": "A light warship that debris does not slow",
    "transport": "Carries troops to invade a colony",
    "colony_ship": "Founds a colony at a star that you mark",
}
