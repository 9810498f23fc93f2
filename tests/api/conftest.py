import pytest

from tests.api.programs import Program


@pytest.fixture
def program(log_in):
    return lambda name: Program(log_in(name).user)


@pytest.fixture
def duel(start_match, program):
    """A match of Sealed bids, and the programs of its two players."""
    match, *_ = start_match("Ann", "Ben")
    return match, program("Ann"), program("Ben")
