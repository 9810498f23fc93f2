import gc
import io
import socket
from argparse import ArgumentTypeError
from contextlib import AbstractContextManager
from ipaddress import IPv4Address, ip_address
from typing import Any

import segno
from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.db import connection
from filelock import Timeout

from game.matches import pool
from kisarra_site import datafolder, environment, network
from kisarra_site.embedded import worker
from kisarra_site.management.site_command import SiteCommand
from kisarra_site.schema import is_migrated

HOST = "127.0.0.1"


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def address(text: str) -> str:
    try:
        return str(IPv4Address(HOST if text.strip().lower() == "localhost" else text.strip()))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not an IPv4 address, such as 0.0.0.0") from None


def open_to_the_network(host: str, port: int, own_url: str) -> list[str]:
    """Has the site answer to this machine's addresses, and gives those that others can use."""
    addresses = network.addresses(host)
    if addresses:
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses, *network.host_names()]
    urls = [f"http://{each}:{port}" for each in addresses]
    if not environment.text("SITE_URL").strip():
        settings.SITE_URL = urls[0] if urls else own_url
    return urls


class Command(SiteCommand):
    help = "Serves the site. With no REDIS_URL it also migrates, and runs the workers and beat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port", type=port_number, default=8000, help="default: 8000; 0 takes any free port"
        )
        parser.add_argument(
            "--host", type=address, default=HOST, help=f"the address to listen on; default: {HOST}"
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if settings.PRODUCTION:
            with self._listen(host, port) as listener:
                self._check_migrated()
                self._serve(listener, pool.running(warm=0))
        else:
            with self._lock_the_folder(), self._listen(host, port) as listener:
                call_command("migrate", interactive=False, verbosity=0)
                self._serve(listener, worker.running())
        self.stdout.write("Stopped.")

    def _lock_the_folder(self) -> AbstractContextManager[object]:
        try:
            return datafolder.server_lock().acquire()
        except Timeout:
            raise CommandError(
                f"Another server is using {datafolder.path()}. "
                "Stop it, or choose another folder with --data-dir."
            ) from None

    def _listen(self, host: str, port: int) -> socket.socket:
        try:
            return socket.create_server((host, port))
        except OSError as error:
            # `os.strerror` knows none of the numbers that Windows gives a socket's errors.
            cause = str(error.strerror).partition(" (while ")[0]
            raise CommandError(
                f"Cannot listen on port {port}: {cause}. Choose another with --port."
            ) from None

    def _check_migrated(self) -> None:
        """Several servers start together, so none of them migrates."""
        if not is_migrated():
            raise CommandError("The database is not up to date. Run `kisarra migrate` first.")
        connection.close()

    def _serve(self, listener: socket.socket, workers: AbstractContextManager[None]) -> None:
        # `--help` has no use for the application, which takes a while to load.
        from kisarra_site import web_server
        from kisarra_site.asgi import application

        host, port = listener.getsockname()
        url = f"http://{HOST if ip_address(host).is_unspecified else host}:{port}"
        others = [] if settings.PRODUCTION else open_to_the_network(host, port, url)
        # What is loaded by now lasts, and a full collection that walks it holds up every page.
        gc.freeze()
        with workers:
            web_server.serve(application, listener, lambda: self._announce(url, others))

    def _announce(self, url: str, others: list[str]) -> None:
        place = datafolder.path() if connection.vendor == "sqlite" else "PostgreSQL"
        self.stdout.write(f"Kisarra is ready at {url}/")
        if others:
            self.stdout.write(f"Others on your network can open {' or '.join(others)}")
            segno.make_qr(others[0]).terminal(code := io.StringIO(), border=2)
            self.stdout.write(code.getvalue())
        self.stdout.write(f"Its data is in {place}. Press Ctrl-C to stop.")
        self.stdout.flush()
