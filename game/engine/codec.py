"""Stored states and reports: one byte of format version, then zlib-compressed JSON."""

import hashlib
import zlib
from typing import TypeVar

import msgspec

from game.engine import format_1

_MIGRATIONS = (format_1.upgrade,)
"""Each takes JSON to the next format version, starting from 1. They run whenever it is read."""
FORMAT_VERSION = len(_MIGRATIONS) + 1

T = TypeVar("T")


class StoredDataError(ValueError):
    """Stored bytes cannot be read."""


def pack(value: object) -> bytes:
    return bytes([FORMAT_VERSION]) + zlib.compress(msgspec.json.encode(value))


def unpack(blob: bytes | memoryview, kind: type[T]) -> T:
    if not blob:
        raise StoredDataError(f"the stored {kind.__name__} is empty")
    if not 1 <= blob[0] <= FORMAT_VERSION:
        raise StoredDataError(
            f"the stored {kind.__name__} has format version {blob[0]}, "
            f"and this release reads versions 1 to {FORMAT_VERSION}"
        )
    try:
        text = zlib.decompress(blob[1:])
        for upgrade in _MIGRATIONS[blob[0] - 1 :]:
            text = upgrade(text)
        return msgspec.json.decode(text, type=kind)
    except (zlib.error, msgspec.DecodeError) as error:
        raise StoredDataError(f"the stored {kind.__name__} is damaged: {error}") from error


def plain(value: object) -> object:
    """Typed data as the dicts, lists and scalars of its JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()
