"""Starts and stops real processes, such as a `kisarra serve` with a port and data of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 90

_reservations = []


def kisarra_of(checkout):
    return [sys.executable, str(checkout / "manage.py")]


KISARRA = kisarra_of(ROOT)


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


def reserve_port():
    """A port that Linux gives to nobody else, even before its server starts or while it is down.

    A socket stays bound to it and never listens, so a server that sets SO_REUSEADDR can.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        _reservations.append(holder)
    else:
        holder.close()
    return port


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
                # Between sessions, Linux would pay no heed to a worker's niceness.
                process_group=0,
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


class Server(Process):
    """Starts again on the same port and data after a stop or a kill, with an empty log."""

    def __init__(self, folder, program=KISARRA, checkout=ROOT):
        self.data, self.port = folder / "data", reserve_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._started = []
        super().__init__(
            [*program, "serve", "--port", str(self.port), "--data-dir", str(self.data)],
            folder / "server.log",
            self._answers,
            cwd=checkout,
            # A job that a script puts in the background inherits deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    @property
    def process(self):
        return self.popen

    def launch(self):
        self.log_file.write_text("")
        return super().launch()

    def _answers(self):
        return (
            f"{self.url}/" in self.log
            and httpx.get(
                f"{self.url}/healthz", timeout=PATIENCE_SECONDS, trust_env=False
            ).raise_for_status()
        )

    def adopt(self, process):
        """Ends another process along with this server's own."""
        self._started.append(psutil.Process(process.pid))

    def children(self):
        children = psutil.Process(self.popen.pid).children(recursive=True)
        self._started += children
        return children

    def press_ctrl_c(self):
        """A terminal signals the whole foreground group."""
        self.children()
        os.killpg(self.popen.pid, signal.SIGINT)
        return self.popen.wait(PATIENCE_SECONDS)

    def kill(self):
        """Only the server itself, so that its children have to notice."""
        self.children()
        self.popen.kill()
        self.popen.wait()

    def __exit__(self, *error):
        super().kill()
        for process in self._started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
