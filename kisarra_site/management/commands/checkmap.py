from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from game.engine.jsonfile import read_json
from game.games.kisarra.rules.mapfile import LARGEST_FILE_BYTES, bases_of, read_map
from kisarra_site.management.headless import HeadlessCommand


class Command(HeadlessCommand):
    help = "Prints a Kisarra map file's size, bases and total Betirium, or why it is refused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        layout = read_map(read_json(file, LARGEST_FILE_BYTES), None)
        size, bases = len(layout.rows), bases_of(layout.rows)
        self.stdout.write(f"Size: {size} x {size}")
        self.stdout.write(f"Bases: {len(bases)}, at {', '.join(str(list(b)) for b in bases)}")
        self.stdout.write(f"Betirium: {round(sum(layout.content), 1):.10g} map points")
