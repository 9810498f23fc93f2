"""Rule work in child processes."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.matches import pool


@pytest.fixture(autouse=True)
def no_pool_is_left(monkeypatch):
    monkeypatch.setattr(pool, "_children", None)


def as_worker(niceness, *job):
    pool.worker_niceness.set(niceness)
    return pool.run(*job)


def test_a_job_that_never_ends_is_stopped_and_the_pool_goes_on(monkeypatch):
    with pool.running(warm=1):
        with monkeypatch.context() as patch:
            patch.setattr(pool, "LONGEST_JOB_SECONDS", 0.2)
            with pytest.raises(pool.TooSlowError):
                pool.run(signal.pause)
        assert pool.run(max, 2, 3) == 3


def test_a_job_waits_for_no_other_and_heavy_ones_give_way(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as threads, pool.running(warm=1):
        reading = threads.submit(as_worker, 0, Path.read_text, pipe)
        threads.submit(as_worker, 0, Path.write_text, pipe, "both at once")
        heavy = threads.submit(as_worker, pool.HEAVY_NICENESS, os.nice, 0)
        assert reading.result(60) == "both at once"
        assert heavy.result(60) == min(19, os.nice(0) + pool.HEAVY_NICENESS)


def test_a_brief_job_has_a_limit_of_its_own_and_waits_for_no_long_one(monkeypatch):
    monkeypatch.setattr(pool, "REQUESTS_AT_ONCE", 0)
    with pool.running(warm=1):
        assert pool.run_briefly(max, 2, 3) == 3
        monkeypatch.setattr(pool, "LONGEST_BRIEF_JOB_SECONDS", 0.2)
        with pytest.raises(pool.TooSlowError):
            pool.run_briefly(signal.pause)
