"""Finds and changes the words that players typed into a game's JSON."""

from collections.abc import Callable, Collection
from string import ascii_uppercase


def retyped(data: object, keys: Collection[str], change: Callable[[str], str]) -> object:
    """`keys` are a ruleset's `typed_keys`."""
    if isinstance(data, list):
        return [retyped(each, keys, change) for each in data]
    if not isinstance(data, dict):
        return data
    changed: dict[str, object] = {}
    for key, value in data.items():
        if key in keys and isinstance(value, str):
            changed[key] = change(value)
        elif key in keys and isinstance(value, dict):
            changed[key] = {
                change(text): change(each) if isinstance(each, str) else retyped(each, keys, change)
                for text, each in value.items()
            }
        else:
            changed[key] = retyped(value, keys, change)
    return changed


def lettered(data: object, keys: Collection[str]) -> object:
    """With A, B, C and so on in place of the words. Equal words stay equal, and no others."""
    letters: dict[str, str] = {}

    def letter_for(text: str) -> str:
        rounds, place = divmod(len(letters), len(ascii_uppercase))
        return letters.setdefault(text, f"{ascii_uppercase[place]}{rounds or ''}")

    return retyped(data, keys, letter_for)
