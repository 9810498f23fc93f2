"""The `kisarra` command, with one seed for every match, so that no test depends on its luck.

It also speaks the pseudo-locale."""

from unittest.mock import patch

from django.conf import settings
from django.core import management

from kisarra_site import datafolder
from kisarra_site.cli import main
from tests import pseudo_locale

SEED = 1


def execute(arguments, as_usual=management.execute_from_command_line):
    pseudo_locale.install(settings, datafolder.path().parent / "locale")
    as_usual(arguments)


if __name__ == "__main__":
    with (
        patch("secrets.randbits", lambda bits: SEED),
        patch.object(management, "execute_from_command_line", execute),
    ):
        main()
