"""Rule work in child processes."""

import signal

import pytest

from game.matches import pool


def test_a_job_that_never_ends_is_stopped_and_the_pool_goes_on(monkeypatch):
    monkeypatch.setattr(pool, "_pool", None)
    with pool.running():
        with monkeypatch.context() as patch:
            patch.setattr(pool, "LONGEST_JOB_SECONDS", 0.2)
            with pytest.raises(pool.TooSlowError):
                pool.run(signal.pause)
        assert pool.run(max, 2, 3) == 3
