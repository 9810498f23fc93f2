import gc
import os
import sys
from argparse import ArgumentTypeError
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from game.matches import pool
from kisarra_site.celery import app
from kisarra_site.management.site_command import ProductionCommand

# On a machine that they share, pages and turns come before all other work.
NICENESS = 10


def queue_names(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names or not set(names) <= set(settings.QUEUES):
        raise ArgumentTypeError(f"choose from {', '.join(settings.QUEUES)}, not {text!r}")
    return names


class Command(ProductionCommand):
    help = "Runs one Celery worker, which does one task at a time. Run several to do more."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--queues",
            type=queue_names,
            default=settings.QUEUES,
            help=f"some of {','.join(settings.QUEUES)}; default: all",
        )

    def handle(self, *args: Any, queues: list[str], **options: Any) -> None:
        pool.work_alone()
        # What is loaded by now lasts, and a full collection that walks it holds up a turn.
        gc.freeze()
        if "turns" not in queues and sys.platform != "win32":
            os.nice(NICENESS)
        self.stdout.write(f"Working on {', '.join(queues)}.")
        self.stdout.flush()
        # A forked child would have to open its database connection anew for every task.
        app.Worker(
            queues=queues,
            pool_cls="solo",
            concurrency=1,
            quiet=True,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        ).start()
