import pytest

from tests.clubs.seasons import Season


@pytest.fixture
def season(log_in, worker):
    """A club's competition in Sealed bids. The first name organizes it, and all have entered."""
    return lambda *names, **fields: Season(log_in, worker, names, fields)
