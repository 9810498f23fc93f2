"""How a step's large parts are compressed against each other, and against the step before."""

from collections.abc import Mapping
from typing import Literal

import msgspec

from game.engine import codec
from game.engine.ruleset import Viewer

SMALL_JSON_BYTES = 8000
"""A smaller part stays whole, and is read with one query."""

Part = Literal["state", "record"] | Viewer
"""A viewer stands for its report."""
Parts = Mapping[Part, codec.Opened]


def base_of(part: Part, own_step: Parts, step_before: Parts) -> bytes:
    record = None if isinstance(part, str) else own_step.get("record")
    return b"".join(data.json for data in (record, step_before.get(part)) if data)


def packed(values: Mapping[Part, object], step_before: Parts | None) -> dict[Part, bytes]:
    """With None for the step before, every part is whole."""
    parts = {
        part: codec.Opened(codec.FORMAT_VERSION, msgspec.json.encode(value))
        for part, value in values.items()
    }

    def pack(part: Part, data: codec.Opened) -> bytes:
        may_differ = step_before is not None and len(data.json) >= SMALL_JSON_BYTES
        if may_differ and (base := base_of(part, parts, step_before or {})):
            return codec.difference(data, base)
        return codec.pack(msgspec.Raw(data.json))

    return {part: pack(part, data) for part, data in parts.items()}
