"""Brings the catalogues up to date with the source. It needs GNU gettext, and a checkout."""

import json
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

from game import games
from game.engine.missions.format import read

CHECKOUT = Path(__file__).resolve().parents[3]
NOT_FOR_PLAYERS = ["benchmarks", "docs", "examples", "node_modules", "tests", "migrations"]


class _Extract(makemessages.Command):
    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=sentence",
        "--keyword=counted_sentence:1,2",
    ]
    # A guess from a similar sentence looks finished, and says something else.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]


class Command(BaseCommand):
    help = "Add new text to each language's catalogues, drop the old, and compile them."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        codes = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        common = {"locale": [to_locale(code) for code in codes], "verbosity": 0}
        tidy = {"no_obsolete": True, "no_wrap": True, "add_location": "file"}
        with chdir(CHECKOUT), _missions_as_source():
            for domain in ("django", "djangojs"):
                call_command(_Extract(), domain=domain, ignore=NOT_FOR_PLAYERS, **common, **tidy)
        with chdir(CHECKOUT / "kisarra_site"):
            call_command("compilemessages", **common)


@contextmanager
def _missions_as_source() -> Iterator[None]:
    """gettext reads no JSON, so each mission's words stand in a Python file beside it meanwhile."""
    missions = [file for folder in games.folders("missions") for file in folder.glob("*.json")]
    try:
        for file in missions:
            words = read(json.loads(file.read_bytes())).words()
            lines = [f"# xgettext: no-python-format\ngettext({text!r})" for text in words if text]
            file.with_suffix(".json.py").write_text("\n".join(lines), encoding="utf-8")
        yield
    finally:
        for file in missions:
            file.with_suffix(".json.py").unlink(missing_ok=True)
