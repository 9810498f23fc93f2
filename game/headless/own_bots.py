"""A player's own bot, named as `module:function`. It takes a view's JSON and gives orders' JSON."""

import json
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, reduce
from importlib import import_module
from pathlib import Path

from game.engine.codec import plain
from game.engine.errors import InputError


class BotError(InputError):
    """The bot cannot be loaded, or does not give JSON data."""


def is_reference(name: str) -> bool:
    module, _, function = name.partition(":")
    return all(part.isidentifier() for part in f"{module}.{function}".split("."))


@cache
def load(reference: str) -> Callable[[object], object]:
    """The working directory is searched first, as it is by `python -m`."""
    module, _, name = reference.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    with _guarded(reference, "cannot be loaded"):
        function = reduce(getattr, name.split("."), import_module(module))
    if not callable(function):
        raise BotError(reference, "is not a function")
    return function


def ask(reference: str, view: object, rng: random.Random, moment: str) -> object:
    """Seeds `random` first, so that a bot which uses it plays a seed the same way every time."""
    function = load(reference)
    random.seed(rng.getrandbits(64))
    with _guarded(reference, f"failed {moment}"):
        orders = function(plain(view))
    try:
        return json.loads(json.dumps(orders, allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise BotError(reference, f"gave orders that are not JSON {moment}: {error}") from None


@contextmanager
def _guarded(reference: str, failure: str) -> Iterator[None]:
    """What a bot prints goes to standard error, where it cannot spoil the lines of results."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        cause = f"{failure}: {type(error).__name__}: {error}{_line_of(error)}"
        raise BotError(reference, cause) from None


def _line_of(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(Path.cwd())]
    last = next((frame for frame in reversed(own) if frame.filename != __file__), None)
    return f" (at {os.path.relpath(last.filename)}, line {last.lineno})" if last else ""
