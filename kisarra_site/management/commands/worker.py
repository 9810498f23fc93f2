import gc
import os
import signal
import sys
import time
from argparse import ArgumentTypeError
from contextlib import suppress
from typing import Any

from django.core.management import CommandError, CommandParser

from kisarra_site import workers
from kisarra_site.management.site_command import ProductionCommand
from kisarra_site.queues import KINDS

# On a machine that they share, pages and turns come before all other work.
NICENESS = 10
# A container gets 10 seconds before it is killed.
STOP_WITHIN_SECONDS = 8


def queue_names(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names or not set(names) <= set(KINDS):
        raise ArgumentTypeError(f"choose from {', '.join(KINDS)}, not {text!r}")
    return list(dict.fromkeys(names))


class Command(ProductionCommand):
    help = "Runs a worker for some kinds of work. Run several to do more."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--queues",
            type=queue_names,
            default=list(KINDS),
            help=f"some of {','.join(KINDS)}; default: all",
        )

    def handle(self, *args: Any, queues: list[str], **options: Any) -> None:
        if "turns" not in queues and sys.platform != "win32":
            os.nice(NICENESS)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), workers.running(queues, STOP_WITHIN_SECONDS) as threads:
            # What is loaded by now lasts, and a full collection that walks it holds up a turn.
            gc.freeze()
            self.stdout.write(f"Working on {', '.join(queues)}.")
            self.stdout.flush()
            with suppress(KeyboardInterrupt):
                while all(thread.is_alive() for thread in threads):
                    time.sleep(1)
                raise CommandError("The worker of a queue has stopped. Start this command again.")
