import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from game.engine.errors import InputError
from kisarra_site.backups import archive
from kisarra_site.management.site_command import SiteCommand


class Command(SiteCommand):
    help = "Writes the whole site to one file, while people play. The file holds its secrets too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="- for standard output")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file != archive.PIPE:
            archive.write(file)
            self.stdout.write(f"Wrote {file} ({file.stat().st_size:,} bytes).")
        elif sys.stdout.isatty():
            raise InputError("-", "a terminal would spoil it; add `> FILE`, and `-T` with compose")
        else:
            archive.write_to(sys.stdout.buffer)
