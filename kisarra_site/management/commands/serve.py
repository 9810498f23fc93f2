import asyncio
import os
import socket
from argparse import ArgumentTypeError
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import DatabaseError
from filelock import Timeout

from kisarra_site import datafolder

HOST = "127.0.0.1"
LONGEST_SOCKET_MESSAGE_BYTES = 1024
FINISH_REQUESTS_SECONDS = 10


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _finish_requests(loop: asyncio.AbstractEventLoop) -> None:
    """A request's thread waits for the loop that Daphne has stopped, and would block the exit."""
    # Daphne has cancelled the requests, and each would be logged as a failure.
    loop.set_exception_handler(lambda loop, failure: None)
    if unfinished := asyncio.all_tasks(loop):
        loop.run_until_complete(asyncio.wait(unfinished, timeout=FINISH_REQUESTS_SECONDS))


class Command(BaseCommand):
    help = f"Migrates, then serves the site on {HOST} with SQLite and a Celery worker."

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        # `cli` reads --data-dir in full only, so an abbreviation would be ignored in silence.
        return super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port", type=port_number, default=8000, help="default: 8000; 0 takes any free port"
        )
        parser.add_argument(
            "--data-dir",
            metavar="DIR",
            help="where the database and secret key live; default: your user data folder",
        )

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        try:
            lock = datafolder.server_lock().acquire()
        except Timeout:
            raise CommandError(
                f"Another server is using {datafolder.path()}. "
                "Stop it, or choose another folder with --data-dir."
            ) from None
        with lock:
            self._check_port(port)
            self._migrate()
            self._serve(port)
        self.stdout.write("Stopped.")

    def _check_port(self, port: int) -> None:
        try:
            socket.create_server((HOST, port)).close()
        except OSError as error:
            raise CommandError(
                f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. "
                "Choose another with --port."
            ) from None

    def _migrate(self) -> None:
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            raise CommandError(f"Cannot use {datafolder.database()}: {error}.") from None

    def _serve(self, port: int) -> None:
        # Importing Daphne installs Twisted's reactor, which `--help` has no use for.
        from daphne.server import Server, twisted_loop

        from kisarra_site.asgi import application
        from kisarra_site.embedded import worker

        def announce() -> None:
            for host, bound_port in server.listening_addresses:
                if not os.environ.get("SITE_URL"):
                    settings.SITE_URL = f"http://{host}:{bound_port}"
                self.stdout.write(f"Kisarra is ready at http://{host}:{bound_port}/")
            self.stdout.write(f"Its data is in {datafolder.path()}. Press Ctrl-C to stop.")
            self.stdout.flush()

        server = Server(
            application,
            endpoints=[f"tcp:port={port}:interface={HOST}"],
            ready_callable=announce,
            websocket_max_message_size=LONGEST_SOCKET_MESSAGE_BYTES,
            websocket_max_frame_size=LONGEST_SOCKET_MESSAGE_BYTES,
        )
        with worker.running():
            server.run()
        _finish_requests(twisted_loop)
        if server.abort_start:
            raise CommandError(f"Cannot listen on port {port}. Choose another with --port.")
