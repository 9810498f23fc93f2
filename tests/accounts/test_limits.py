import pytest
import time_machine
from django.core.cache import cache
from django.core.management import call_command
from django.test import RequestFactory
from django.utils import timezone

from game.accounts import limits
from kisarra_site.production.configuration import CACHE_TABLE
from tests.players import at_once, refusal_of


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


def admits(address="192.0.2.1"):
    return limits.allows(RequestFactory().post("/", REMOTE_ADDR=address), "new_guest")


@pytest.fixture(params=["locmem.LocMemCache", "db.DatabaseCache"])
def two_an_hour(request, platform, settings):
    backend = f"django.core.cache.backends.{request.param}"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": CACHE_TABLE}}
    settings.RATE_LIMITS = {"new_guest": {"address": "2/hour"}}
    call_command("createcachetable")
    yield
    cache.clear()


def test_no_hour_holds_more_than_its_limit(two_an_hour):
    answers = []
    with time_machine.travel(timezone.now(), tick=False) as clock:
        for minutes in (0, 58, 1, 2, 0, 58):
            clock.shift(60 * minutes)
            answers.append(admits())
    assert answers == [True, True, False, True, False, True]


def test_uses_at_the_same_instant_all_count(two_an_hour):
    assert sum(at_once(*[admits] * 5)) == 2


def test_a_household_counts_as_one_address(two_an_hour):
    household = [admits(f"2001:db8::{number}") for number in range(3)]
    assert household == [True, True, False]
    assert admits("2001:db8:0:1::1")
    assert [admits(), admits("::ffff:192.0.2.1"), admits()] == [True, True, False]
