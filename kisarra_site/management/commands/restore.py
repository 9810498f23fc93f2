from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from game.accounts.models import User
from game.matches.models import Match
from kisarra_site import datafolder, environment
from kisarra_site.backups import archive
from kisarra_site.management.site_command import SiteCommand


class Command(SiteCommand):
    help = "Fills a site, on SQLite or PostgreSQL, from a backup of this or an earlier release."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="- for standard input")
        parser.add_argument(
            "--replace", action="store_true", help="overwrite a site that already has accounts"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        key = archive.read(file, replace=replace)
        self.stdout.write(
            f"Restored {User.objects.count():,} accounts and {Match.objects.count():,} matches."
        )
        if key == settings.SECRET_KEY:
            return
        if environment.text("SECRET_KEY"):
            self.stderr.write(
                "SECRET_KEY is not the key of the site that was backed up, so everyone is logged "
                "out and guests cannot return. To keep them, set it to that site's key."
            )
        else:
            datafolder.keep_secret_key(key)
            self.stdout.write("If a server is running on this folder, restart it.")
