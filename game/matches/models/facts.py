"""A column that holds a fact."""

from typing import TYPE_CHECKING

import msgspec
from django.db import models

from game.engine.facts import Fact

if TYPE_CHECKING:
    _Field = models.Field[Fact | None, Fact | None]
else:
    _Field = models.Field


class FactField(_Field):
    """JSON in a text column, since PostgreSQL's JSON type would reorder the arguments.

    None is stored as empty text."""

    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *context: object) -> Fact | None:
        return msgspec.json.decode(value, type=Fact) if value else None

    def get_prep_value(self, value: Fact | None) -> str:
        return msgspec.json.encode(value).decode() if value else ""
