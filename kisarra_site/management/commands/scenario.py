import json
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from game.engine.jsonfile import read_json
from game.scenarios import LARGEST_FILE_BYTES, play
from kisarra_site.management.headless import HeadlessCommand


class Command(HeadlessCommand):
    help = "Plays a scenario file and prints the result as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        scenario: Any = read_json(file, LARGEST_FILE_BYTES)
        result = play(scenario)
        self.stdout.write(json.dumps(result))
        if result.get("as_recorded") is False:
            self.stderr.write(
                "This is not the result that the file records. Either the file was edited, "
                "or the match was played under the rules of another release."
            )
