"""Reads a request's JSON, and refuses what is too large, too deep or not fit to store."""

import re

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest

from game.api.errors import RefusalError
from game.engine.errors import InputError
from game.engine.jsonfile import decode_json

KIB = 1024
DEEPEST_NESTING = 16
LARGEST_NUMBER = 2**63 - 1
LONGEST_PLACE = 120
# A NUL, or half of a surrogate pair.
_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


def read(request: HttpRequest, most_bytes: int) -> object:
    try:
        body = request.body
    except RequestDataTooBig:
        raise too_large(most_bytes) from None
    if len(body) > most_bytes:
        raise too_large(most_bytes)
    try:
        data = decode_json(body, most_bytes, "body")
    except InputError as error:
        raise RefusalError("malformed_json", "body", f"The body {error.cause}.") from None
    _check(data, [])
    return data


def too_large(most_bytes: int) -> RefusalError:
    return RefusalError("too_large", "body", f"The limit is {most_bytes // KIB:,} KiB.")


def place_of(trail: list[str | int]) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in trail)
    return "".join(steps).lstrip(".")[:LONGEST_PLACE] or "body"


def _check(value: object, trail: list[str | int]) -> None:
    if isinstance(value, int | float):
        if abs(value) > LARGEST_NUMBER:
            raise RefusalError("malformed_json", place_of(trail), "The number is too large.")
    elif isinstance(value, str):
        if _NOT_TEXT.search(value):
            cause = "The text has a NUL, or half of a surrogate pair."
            raise RefusalError("malformed_json", place_of(trail), cause)
    elif isinstance(value, list | dict):
        if len(trail) == DEEPEST_NESTING:
            cause = f"The body is nested more than {DEEPEST_NESTING} deep."
            raise RefusalError("malformed_json", place_of(trail), cause)
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str):
                _check(key, trail)
            trail.append(key)
            _check(child, trail)
            trail.pop()
