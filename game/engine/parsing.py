"""Turns untrusted JSON data into typed data, or into a refusal that says where it is wrong."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from game.engine.errors import InputError
from game.engine.sentences import gettext_noop, sentence

T = TypeVar("T")

_LOCATED = re.compile(r"(?P<cause>.*) - at (?:`key` in )?`\$(?P<path>.*)`", re.DOTALL)
_UNKNOWN_KEY = "Object contains unknown field"
_CAUSES = {
    _UNKNOWN_KEY: gettext_noop("unknown key %(what)s"),
    "Object missing required field": gettext_noop("missing key %(what)s"),
    "Invalid enum value": gettext_noop("unknown value %(what)s"),
    # Translators: What follows is a type of JSON, such as `int` >= 1.
    "Expected": gettext_noop("expected %(what)s"),
}
_LONGEST_CAUSE = 200


def parse(raw: object, kind: type[T], refusal: type[InputError], place: str = "") -> T:
    try:
        return msgspec.convert(raw, kind, str_keys=True)
    except UnicodeEncodeError:
        raise refusal(place, sentence("holds text that is not valid Unicode")) from None
    except msgspec.ValidationError as error:
        cause, path = _explain(raw, str(error))
        path = _name_keys(raw, kind, path, str(error)).encode(errors="backslashreplace").decode()
        raise refusal((place + path).lstrip("."), cause) from None


def _explain(raw: object, message: str) -> tuple[str, str]:
    # An unknown key at the top has no path after it, though its own text may look like one.
    at_top = isinstance(raw, Mapping) and message.removeprefix(f"{_UNKNOWN_KEY} `")[:-1] in raw
    located = None if at_top else _LOCATED.fullmatch(message)
    cause, path = (located["cause"], located["path"]) if located else (message, "")
    cause = " ".join(cause[:_LONGEST_CAUSE].split())
    for start, pattern in _CAUSES.items():
        if cause.startswith(start):
            return sentence(pattern, what=cause.removeprefix(start).strip()), path
    return cause[:1].lower() + cause[1:], path


def _name_keys(raw: object, kind: type[object], path: str, message: str) -> str:
    """msgspec writes `[...]` for a mapping's key; this finds the key that it stands for."""
    trail: list[str | int] = []
    named = ""
    node: Any = raw
    for token in re.findall(r"\[\.\.\.\]|\[\d+\]|\.\w+", path):
        key: str | int
        if token == "[...]":
            key = _first_bad_key(raw, kind, trail, list(node), message)
        else:
            key = token[1:] if token[0] == "." else int(token[1:-1])
        trail.append(key)
        named += f".{str(key)[:40]}" if isinstance(node, Mapping) else f"[{key}]"
        node = node[key]
    return named


def _first_bad_key(
    raw: object, kind: type[object], trail: list[str | int], keys: list[str], message: str
) -> str:
    while len(keys) > 1:
        half = keys[: len(keys) // 2]
        try:
            msgspec.convert(_keeping(raw, trail, half), kind, str_keys=True)
        except (msgspec.ValidationError, UnicodeEncodeError) as error:
            if str(error) == message:
                keys = half
                continue
        keys = keys[len(half) :]
    return keys[0]


def _keeping(node: Any, trail: list[str | int], keys: list[str]) -> object:
    """A copy in which the mapping at the end of `trail` has only `keys`."""
    if not trail:
        return {key: node[key] for key in keys}
    copy: Any = dict(node) if isinstance(node, Mapping) else list(node)
    copy[trail[0]] = _keeping(node[trail[0]], trail[1:], keys)
    return copy
