import json
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from game.engine.jsonfile import MIB, read_json
from game.scenarios import play
from kisarra_site.management.headless import HeadlessCommand

LARGEST_FILE_BYTES = 32 * MIB


class Command(HeadlessCommand):
    help = "Plays a scenario file and prints the result as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        scenario: Any = read_json(file, LARGEST_FILE_BYTES)
        self.stdout.write(json.dumps(play(scenario)))
