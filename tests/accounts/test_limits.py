import pytest
import time_machine
from django.utils import timezone

from tests.players import refusal_of


@pytest.mark.parametrize(
    ("route", "fields", "allowed"),
    [
        ("/accounts/login/", lambda number: {}, 30),
        ("/accounts/signup/", lambda number: {}, 20),
        ("/tables/new/", lambda number: {"name": "Duel", "seats": 2}, 20),
        ("/accounts/password/reset/", lambda number: {"email": "ann@example.com"}, 5),
        ("/accounts/password/reset/", lambda number: {"email": f"a{number}@example.com"}, 20),
    ],
    ids=["log-ins", "sign-ups", "guests", "resets of one address", "resets"],
)
def test_a_minute_allows_only_so_many(platform, client, route, fields, allowed):
    def newcomer_posts(number):
        client.cookies.clear()
        return client.post(route, fields(number))

    with time_machine.travel(timezone.now(), tick=False) as clock:
        for number in range(allowed):
            assert newcomer_posts(number).status_code in (200, 302)
        refused = newcomer_posts(allowed)
        assert refused.status_code == 429
        assert "Wait a minute" in refusal_of(refused)
        clock.shift(61)
        assert newcomer_posts(allowed).status_code in (200, 302)
