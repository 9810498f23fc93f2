"""The `kisarra` command: Django's management commands, on a chosen data folder."""

import argparse
import gc
import os
import sys
from importlib import import_module

from kisarra_site import datafolder

# At Python's 700, collecting garbage takes nearly a third of a `migrate`, and slows every request.
ALLOCATIONS_PER_COLLECTION = 20_000
USE_THE_DATA_FOLDER = frozenset(
    {
        "changepassword",
        "createsuperuser",
        "dbshell",
        "migrate",
        "restore",
        "serve",
        "shell",
        "showmigrations",
    }
)


def main() -> None:
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    # The settings depend on the data folder, so its option is read before Django reads the rest.
    parser = argparse.ArgumentParser(prog="kisarra", add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    options, arguments = parser.parse_known_args()
    if options.data_dir == "":
        parser.error("argument --data-dir: expected a folder")
    if options.data_dir:
        os.environ[datafolder.VARIABLE] = options.data_dir

    runs = arguments and not {"-h", "--help"} & {*arguments}
    if runs and arguments[0] in USE_THE_DATA_FOLDER and not os.environ.get("REDIS_URL"):
        try:
            datafolder.prepare()
        except OSError as error:
            sys.exit(f"Cannot use {datafolder.path()} as the data folder: {error.strerror}.")

    os.environ["DJANGO_SETTINGS_MODULE"] = "kisarra_site.settings"
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        import_module("kisarra_site.settings")
    except ImproperlyConfigured as error:
        parser.exit(2, f"Kisarra will not start with these settings. {error}\n")
    try:
        execute_from_command_line(["kisarra", *arguments])
    except KeyboardInterrupt:
        sys.exit(130)
