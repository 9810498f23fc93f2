import pytest

from tests.browser.conftest import browser, chromium_path, new_page  # noqa: F401
from tests.services import PostgreSQL, Redis


@pytest.fixture(scope="module")
def postgres():
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as server:
        yield server
