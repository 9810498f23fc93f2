"""Stored states and reports: one byte of format version, then zlib-compressed JSON."""

import hashlib
import zlib
from typing import TypeVar

import msgspec

FORMAT_VERSION = 1

T = TypeVar("T")


class StoredDataError(ValueError):
    """Stored bytes cannot be read."""


def pack(value: object) -> bytes:
    return bytes([FORMAT_VERSION]) + zlib.compress(msgspec.json.encode(value))


def unpack(blob: bytes | memoryview, kind: type[T]) -> T:
    if not blob:
        raise StoredDataError(f"the stored {kind.__name__} is empty")
    if blob[0] != FORMAT_VERSION:
        raise StoredDataError(
            f"the stored {kind.__name__} has format version {blob[0]}, "
            f"and this release reads version {FORMAT_VERSION}"
        )
    try:
        return msgspec.json.decode(zlib.decompress(blob[1:]), type=kind)
    except (zlib.error, msgspec.DecodeError) as error:
        raise StoredDataError(f"the stored {kind.__name__} is damaged: {error}") from error


def plain(value: object) -> object:
    """Typed data as the dicts, lists and scalars of its JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()
