"""Reads the JSON files that people bring, however their editor saved them."""

import json
from pathlib import Path
from typing import NoReturn

from game.engine.errors import InputError
from game.engine.sentences import sentence

MIB = 1024 * 1024


def read_json(path: Path, most_bytes: int) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(str(path), f"cannot be read: {error.strerror}") from None
    return decode_json(data, most_bytes, str(path))


def decode_json(data: bytes, most_bytes: int, place: str) -> object:
    """Takes UTF-8, UTF-16 and UTF-32, each with or without a byte-order mark."""

    def refuse_constant(name: str) -> NoReturn:
        raise InputError(place, sentence("is not JSON: %(name)s is not a number", name=name))

    if len(data) > most_bytes:
        raise InputError(
            place, sentence("is larger than the limit of %(size)g MiB", size=most_bytes / MIB)
        )
    try:
        text = data.decode(json.detect_encoding(data))
        if not text.strip():
            raise InputError(place, sentence("is empty"))
        return json.loads(text, parse_constant=refuse_constant, parse_float=_number)
    except UnicodeDecodeError as error:
        cause = sentence(
            "is not UTF-8 or UTF-16 text (at byte %(byte)d); save it as UTF-8", byte=error.start
        )
    except json.JSONDecodeError as error:
        cause = sentence(
            "is not JSON: %(fault)s at line %(line)d, column %(column)d",
            fault=error.msg,
            line=error.lineno,
            column=error.colno,
        )
    except RecursionError:
        cause = sentence("is nested too deeply")
    except InputError:
        raise
    except ValueError:
        cause = sentence("holds a number with too many digits")
    raise InputError(place, cause)


def _number(text: str) -> float:
    """Some programs write 4 as 4.0, and JSON does not tell the two apart."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
