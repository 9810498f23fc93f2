import pytest


@pytest.fixture
def ann(log_in):
    return log_in("Ann")
