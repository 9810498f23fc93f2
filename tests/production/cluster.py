"""A site as it runs in production: web processes, workers and beat, as separate processes."""

import os
import secrets
import subprocess
from contextlib import ExitStack, suppress

import httpx
import psycopg

from tests.server import PATIENCE_SECONDS, ROOT, Process, kisarra_of, reserve_port


class Cluster(ExitStack):
    def __init__(self, folder, postgres, redis, *, webs=2, workers=("turns",) * 2, checkout=ROOT):
        super().__init__()
        self.checkout, self.program = checkout, kisarra_of(checkout)
        self.folder, self.postgres, self.redis = folder, postgres, redis
        self.urls = [f"http://127.0.0.1:{reserve_port()}" for _ in range(webs)]
        self.variables = {
            "DATABASE_URL": postgres.new_database(),
            "REDIS_URL": redis.url,
            "SECRET_KEY": secrets.token_urlsafe(50),
            "ALLOWED_HOSTS": "127.0.0.1",
            "SITE_URL": self.urls[0],
            "METRICS_TOKEN": secrets.token_urlsafe(),
            "KISARRA_DATA_DIR": str(folder / "unused"),
        }
        self.webs = [self._web(url) for url in self.urls]
        self.workers = [
            self._worker(number, queues)
            for number, queues in enumerate([*workers, "bots,rehearsals,errands"])
        ]
        self.beat = self._process("beat", ["beat"])

    @property
    def processes(self):
        return [*self.webs, *self.workers, self.beat]

    def start(self, only=None):
        for process in only or self.processes:
            self.callback(process.kill)
            process.options["env"] |= self.variables
            process.launch()
        for process in only or self.processes:
            process.wait_until_ready()
        return self

    def kisarra(self, *arguments, **options):
        done = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=os.environ | self.variables,
            cwd=self.checkout,
            capture_output=True,
            text=True,
            timeout=10 * PATIENCE_SECONDS,
            **options,
        )
        assert done.returncode == 0, done.stderr
        return done

    def rows(self, query, *values):
        with psycopg.connect(self.variables["DATABASE_URL"]) as connection:
            return connection.execute(query, values or None).fetchall()

    def _process(self, name, arguments, is_ready=lambda: True):
        environment = os.environ | self.variables | {"PGAPPNAME": name}
        return Process(
            [*self.program, *arguments],
            self.folder / f"{name}.log",
            is_ready,
            env=environment,
            cwd=self.checkout,
        )

    def _web(self, url):
        def answers():
            # This is plain HTTP, and loading the certificates for each try would be slow.
            with suppress(httpx.TransportError), httpx.Client(trust_env=False, verify=False) as it:
                return it.get(f"{url}/healthz?only=database").is_success

        port = url.rpartition(":")[2]
        return self._process(f"web-{port}", ["serve", "--port", port], answers)

    def _worker(self, number, queues):
        worker = self._process(
            f"worker-{number}", ["worker", "--queues", queues], lambda: "Working on" in worker.log
        )
        return worker
