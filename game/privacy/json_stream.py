"""Writes JSON that is too large to hold at once."""

from collections.abc import Iterable, Iterator

import msgspec

INDENT = b"  "


def written(value: object, depth: int = 0) -> Iterator[bytes]:
    """An iterator becomes a list, whose items are each made, written on a line and let go."""
    if isinstance(value, dict):
        members = ((msgspec.json.encode(key) + b": ", item) for key, item in value.items())
        yield from _enclosed(b"{}", ((key, written(v, depth + 1)) for key, v in members), depth)
    elif isinstance(value, list):
        yield from _enclosed(b"[]", ((b"", written(item, depth + 1)) for item in value), depth)
    elif isinstance(value, Iterator):
        yield from _enclosed(b"[]", ((b"", [msgspec.json.encode(item)]) for item in value), depth)
    else:
        yield msgspec.json.encode(value)


def _enclosed(
    brackets: bytes, members: Iterable[tuple[bytes, Iterable[bytes]]], depth: int
) -> Iterator[bytes]:
    yield brackets[:1]
    comma = b""
    for key, member in members:
        yield comma + b"\n" + INDENT * (depth + 1) + key
        yield from member
        comma = b","
    yield (b"\n" + INDENT * depth if comma else b"") + brackets[1:]
