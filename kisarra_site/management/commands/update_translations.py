"""Brings the catalogues up to date with the source. It needs GNU gettext, and a checkout."""

import json
import re
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

from game.engine.missions.format import read

CHECKOUT = Path(__file__).resolve().parents[3]
SOURCES = ("game", "kisarra_site", "static", "templates")
CATALOGUES = Path("kisarra_site/locale")
_EXTRACTED_AT = re.compile(r'^"POT-Creation-Date: .*\n', re.MULTILINE)


class _Extract(makemessages.Command):
    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=sentence",
        "--keyword=counted_sentence:1,2",
    ]
    # A guess from a similar sentence looks finished, and says something else.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]


class Command(BaseCommand):
    help = "Adds new text to each language's catalogues, drops the old, and compiles them."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", action="store_true", help="only fail if any is out of date")

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        for name, text in _extracted().items():
            file = CHECKOUT / name
            if file.exists() and file.read_text(encoding="utf-8") == text:
                continue
            if check:
                raise CommandError(f"{name} is out of date. Run `make translations`.")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        if not check:
            with chdir(CHECKOUT / CATALOGUES.parent):
                call_command("compilemessages")


def _extracted() -> dict[Path, str]:
    """From a copy of the source, because extracting leaves files beside those that it reads."""
    codes = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
    tidy = {"no_obsolete": True, "no_wrap": True, "add_location": "file", "verbosity": 0}
    with TemporaryDirectory() as folder, chdir(folder):
        for name in SOURCES:
            unread = shutil.ignore_patterns("__pycache__", "migrations")
            shutil.copytree(CHECKOUT / name, name, ignore=unread)
        for mission in Path().glob("game/games/*/missions/*.json"):
            _write_as_python(mission)
        # makemessages writes to the first of these.
        settings.LOCALE_PATHS = [Path(folder) / CATALOGUES]
        for domain in ("django", "djangojs"):
            call_command(_Extract(), domain=domain, locale=codes, **tidy)
        files = CATALOGUES.rglob("*.po")
        return {file: _EXTRACTED_AT.sub("", file.read_text(encoding="utf-8")) for file in files}


def _write_as_python(mission: Path) -> None:
    """gettext reads no JSON."""
    words = read(json.loads(mission.read_bytes())).words()
    lines = [f"# xgettext: no-python-format\ngettext({text!r})" for text in words if text]
    mission.with_suffix(".json.py").write_text("\n".join(lines), encoding="utf-8")
