from datetime import UTC, datetime

import pytest

from tests.progression.playing import assert_ledgers_add_up


@pytest.fixture(autouse=True)
def _honest_books(platform, time_machine):
    """At noon, so that no test meets a new day by chance."""
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC))
    yield
    assert_ledgers_add_up()
