"""Stored states and reports: one byte of format version, then compressed JSON.

Versions 1 and 2 are compressed with zlib, and later ones with Zstandard. A difference is compressed
against other JSON, its base, and is read only with that base. Its first byte has the top bit set.
"""

import hashlib
import zlib
from typing import NamedTuple, TypeVar

import msgspec
import zstandard

from game.engine import format_1

FORMAT_VERSION = 3
_MIGRATIONS = {1: format_1.upgrade}
"""By version: what takes its JSON to the next version's, if they differ. They run at each read."""
_LAST_WITH_ZLIB = 2
_DIFFERENCE = 0x80
# Level 16 saves another tenth, and takes a third as long as a whole turn.
_LEVEL, _QUICKEST_LEVEL = 8, 1
# In long JSON, which is mostly digits, shorter matches cost more bits than they save.
_SHORTEST_MATCH, _LONG_BYTES = 6, 10_000

T = TypeVar("T")


class StoredDataError(ValueError):
    """Stored bytes cannot be read."""


def pack(value: object) -> bytes:
    return bytes([FORMAT_VERSION]) + _compress(msgspec.json.encode(value), _LEVEL)


def unpack(blob: bytes | memoryview, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(_current_json(opened(blob, what=kind.__name__)), type=kind)
    except msgspec.DecodeError as error:
        raise StoredDataError(f"the stored {kind.__name__} is damaged: {error}") from error


class Opened(NamedTuple):
    """JSON as it was written. A base is never migrated, so that its differences stay readable."""

    version: int
    json: bytes


def opened(blob: bytes | memoryview, base: bytes | None = None, what: str = "data") -> Opened:
    if not blob:
        raise StoredDataError(f"the stored {what} is empty")
    version = blob[0] & ~_DIFFERENCE
    if not 1 <= version <= FORMAT_VERSION:
        raise StoredDataError(
            f"the stored {what} has format version {version}, "
            f"and this release reads versions 1 to {FORMAT_VERSION}"
        )
    if is_difference(blob) and base is None:
        raise StoredDataError(f"the stored {what} is a difference, and needs its base")
    try:
        if version <= _LAST_WITH_ZLIB:
            return Opened(version, zlib.decompress(blob[1:]))
        dictionary = _dictionary(base) if base and is_difference(blob) else None
        return Opened(version, zstandard.ZstdDecompressor(dictionary).decompress(blob[1:]))
    except (zlib.error, zstandard.ZstdError) as error:
        raise StoredDataError(f"the stored {what} is damaged: {error}") from error


def is_difference(blob: bytes | memoryview) -> bool:
    return bool(blob and blob[0] & _DIFFERENCE)


def difference(data: Opened, base: bytes) -> bytes:
    """For data of the present version."""
    assert data.version == FORMAT_VERSION
    return bytes([data.version | _DIFFERENCE]) + _compress(data.json, _LEVEL, base)


def whole(data: Opened) -> bytes:
    """What `unpack` reads, made in haste."""
    compress = zlib.compress if data.version <= _LAST_WITH_ZLIB else _compress
    return bytes([data.version]) + compress(data.json, _QUICKEST_LEVEL)


def _current_json(data: Opened) -> bytes:
    text = data.json
    for version, upgrade in _MIGRATIONS.items():
        if version >= data.version:
            text = upgrade(text)
    return text


def _compress(text: bytes, level: int, base: bytes = b"") -> bytes:
    parameters = zstandard.ZstdCompressionParameters.from_level(
        level,
        source_size=len(text),
        dict_size=len(base),
        min_match=_SHORTEST_MATCH if len(text) > _LONG_BYTES else 4,
        write_checksum=True,
    )
    dictionary = _dictionary(base) if base else None
    compressor = zstandard.ZstdCompressor(dict_data=dictionary, compression_params=parameters)
    return compressor.compress(text)


def _dictionary(base: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(base, dict_type=zstandard.DICT_TYPE_RAWCONTENT)


def plain(value: object) -> object:
    """Typed data as the dicts, lists and scalars of its JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()
