"""Starts and stops a real `kisarra serve` that no other process or port is shared with."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

ROOT = Path(__file__).resolve().parent.parent
KISARRA = [sys.executable, str(ROOT / "manage.py")]
PATIENCE_SECONDS = 90


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(0.05)
    return result


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    """Starts again on the same port and data after a stop or a kill."""

    def __init__(self, folder):
        self.data = folder / "data"
        self.log_file = folder / "server.log"
        self.port = 0
        self.process = None
        self._started = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                [*KISARRA, "serve", "--port", str(self.port), "--data-dir", str(self.data)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                # A job that a script puts in the background inherits deafness to Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.adopt(self.process)
        self.port = int(wait_until(self._announced_port, "the server is ready"))
        httpx.get(
            f"{self.url}/healthz", timeout=PATIENCE_SECONDS, trust_env=False
        ).raise_for_status()
        return self

    def _announced_port(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"the server stopped:\n{self.log}")
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", self.log)
        return address and address[1]

    def adopt(self, process):
        """Ends another process along with this server's own."""
        self._started.append(psutil.Process(process.pid))

    def children(self):
        children = psutil.Process(self.process.pid).children(recursive=True)
        self._started += children
        return children

    def press_ctrl_c(self):
        """A terminal signals the whole foreground group."""
        self.children()
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        """Only the server itself, so that its children have to notice."""
        self.children()
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *error):
        if self.process and self.process.poll() is None:
            self.kill()
        for process in self._started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
