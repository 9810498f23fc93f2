"""Small pieces of wording that boards share."""

from collections.abc import Iterable

GOOD_ODDS, FAIR_ODDS = 0.6, 0.4


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], if_none: str = "nothing") -> str:
    *most, last = [*items] or [if_none]
    return f"{', '.join(most)} and {last}" if most else last


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def outlook(chance: float) -> str:
    return "good" if chance >= GOOD_ODDS else "fair" if chance >= FAIR_ODDS else "poor"
