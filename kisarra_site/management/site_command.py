"""The bases of the commands that work on a site's data."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from game.engine.errors import InputError
from kisarra_site.management.headless import BAD_INPUT_STATUS


class SiteCommand(BaseCommand):
    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # `cli` reads --data-dir in full only, so an abbreviation would be ignored in silence.
        parser = super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)
        parser.add_argument(
            "--data-dir",
            metavar="DIR",
            help="where the database and secret key live; default: your user data folder",
        )
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except InputError as error:
            raise CommandError(str(error), returncode=BAD_INPUT_STATUS) from None
        except OSError as error:
            cause = f"{options.get('file') or error.filename}: {error.strerror or error}"
            raise CommandError(cause, returncode=BAD_INPUT_STATUS) from None
        except DatabaseError as error:
            name = settings.DATABASES["default"]["NAME"]
            raise CommandError(f"Cannot use {name}: {' '.join(str(error).split())}.") from error


class ProductionCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> str | None:
        if not settings.PRODUCTION:
            raise CommandError(
                "This command needs REDIS_URL. Without it, `kisarra serve` does all the work.",
                returncode=BAD_INPUT_STATUS,
            )
        return super().execute(*args, **options)
