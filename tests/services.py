"""PostgreSQL and Redis from local binaries, on loopback, each in a process group of its own.

`python -m tests.services COMMAND...` runs a command with DATABASE_URL set to a new database.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import psycopg
import redis

from tests.server import PATIENCE_SECONDS, Process, reserve_port


def binary(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default="")
    if not found:
        raise RuntimeError(f"`{name}` is not installed. Install PostgreSQL, Redis and Caddy")
    return str(found)


class Redis(Process):
    """Keeps nothing on disk, so it always starts empty."""

    def __init__(self, folder):
        port = reserve_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = [binary("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__(command, folder / "redis.log", self._answers, cwd=folder)

    def _answers(self):
        with (
            suppress(redis.ConnectionError, redis.TimeoutError),
            redis.Redis.from_url(self.url) as client,
        ):
            return client.ping()


class PostgreSQL(Process):
    def __init__(self, *, durable=False):
        self.folder, port = Path(tempfile.mkdtemp(prefix="kisarra-postgres-")), reserve_port()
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
