from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from kisarra_site.backups import archive
from kisarra_site.management.site_command import SiteCommand


class Command(SiteCommand):
    help = "Writes the whole site to one file, while people play. The file holds its secrets too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        archive.write(file)
        self.stdout.write(f"Wrote {file} ({file.stat().st_size:,} bytes).")
