"""Reads posted fields, refusing a bad one by name."""

import math
from collections.abc import Iterable
from typing import TypeVar

from django.http import QueryDict

from game.engine.errors import MalformedOrdersError
from game.engine.sentences import sentence

Choice = TypeVar("Choice", bound=str)
_LONGEST_ECHO = 40


def quoted(text: str) -> str:
    return f"“{text[:_LONGEST_ECHO]}”"


class Posted:
    def __init__(self, fields: QueryDict) -> None:
        self._fields = fields

    def has(self, name: str) -> bool:
        return bool(self._fields.get(name))

    def text(self, name: str) -> str:
        return self.texts(name)[-1]

    def texts(self, name: str) -> list[str]:
        if not self.has(name):
            raise MalformedOrdersError(name, sentence("this is missing"))
        return self._fields.getlist(name)

    def choice(self, name: str, choices: Iterable[Choice]) -> Choice:
        text = self.text(name)
        for choice in choices:
            if choice == text:
                return choice
        raise MalformedOrdersError(
            name, sentence("%(quoted)s is not one of the choices", quoted=quoted(text))
        )

    def switch(self, name: str) -> bool:
        return self.choice(name, ("on", "off")) == "on"

    def number(self, name: str) -> float:
        return number_in(name, self.text(name))

    def whole(self, name: str, lowest: int, highest: int) -> int:
        number = self.number(name)
        if not number.is_integer() or not lowest <= number <= highest:
            raise MalformedOrdersError(
                name,
                sentence(
                    "give a whole number from %(lowest)s to %(highest)s",
                    lowest=lowest,
                    highest=highest,
                ),
            )
        return int(number)


def number_in(name: str, text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise MalformedOrdersError(
            name, sentence("%(quoted)s is not a number", quoted=quoted(text))
        )
    return number
