"""PostgreSQL and Redis from local binaries, on loopback, each in a process group of its own.

`python -m tests.services COMMAND...` runs a command with DATABASE_URL set to a new database.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import psycopg
import redis

from tests.server import PATIENCE_SECONDS, wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def binary(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default="")
    if not found:
        raise RuntimeError(f"`{name}` is not installed; these tests need PostgreSQL and Redis")
    return str(found)


class Process:
    """Can be killed and started again. It and its children are gone when its block ends."""

    def __init__(self, command, log_file, is_ready=lambda: True, **options):
        self.command, self.log_file, self.is_ready = command, log_file, is_ready
        self.options, self.popen = options, None

    @property
    def log(self):
        return self.log_file.read_text()

    def launch(self):
        with self.log_file.open("a") as log:
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                **self.options,
            )
        return self

    def wait_until_ready(self):
        def ready():
            assert self.popen.poll() is None, self.log
            return self.is_ready()

        wait_until(ready, f"{self.log_file.stem} is ready")
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def kill(self):
        if self.popen and self.popen.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *error):
        self.kill()


class Redis(Process):
    """Keeps nothing on disk, so it always starts empty."""

    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = [binary("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__(command, folder / "redis.log", self._answers, cwd=folder)

    def _answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()


class PostgreSQL(Process):
    def __init__(self, *, durable=False):
        self.folder, port = Path(tempfile.mkdtemp(prefix="kisarra-postgres-")), free_port()
        self.address = f"postgres://kisarra@127.0.0.1:{port}"
        # It refuses to run as root.
        owner = {"user": "nobody"} if os.geteuid() == 0 else {}
        if owner:
            shutil.chown(self.folder, **owner)
        data = str(self.folder / "data")
        create = [binary("initdb"), data, "-U", "kisarra", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(
            [*create, "--locale=C"], check=True, capture_output=True, cwd=self.folder, **owner
        )
        command = [binary("postgres"), "-D", data, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command += [] if durable else ["-F"]
        super().__init__(
            command, self.folder / "postgres.log", self._answers, cwd=self.folder, **owner
        )

    def new_database(self):
        name = f"site_{uuid4().hex}"
        with psycopg.connect(f"{self.address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.address}/{name}"

    def kill(self):
        """Its children leave its process group, so it is told to abort them: a crash, to it."""
        if self.popen and self.popen.poll() is None:
            self.popen.send_signal(signal.SIGQUIT)
            self.popen.wait(PATIENCE_SECONDS)

    def __exit__(self, *error):
        self.kill()
        shutil.rmtree(self.folder)

    def _answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(f"{self.address}/postgres"):
            return True


if __name__ == "__main__":
    with PostgreSQL() as postgres:
        url = postgres.new_database()
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": url}))
