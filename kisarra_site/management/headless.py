"""The base of the commands that need no database."""

from typing import Any

from django.core.management import BaseCommand, CommandError

from game.engine.errors import InputError

BAD_INPUT_STATUS = 2


class HeadlessCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except InputError as error:
            raise CommandError(" ".join(str(error).split()), returncode=BAD_INPUT_STATUS) from None
