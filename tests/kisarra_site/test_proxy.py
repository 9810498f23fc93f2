"""An https:// SITE_URL is all that a site behind a TLS proxy or tunnel needs."""

import pytest
from django.test import Client

from kisarra_site.production.configuration import overrides
from tests.realtime.test_sockets import is_let_in

SITE = "https://play.example.org"
PROXIES = {
    "caddy": {"Host": "play.example.org", "X-Forwarded-Proto": "https"},
    "only the host": {"Host": "play.example.org"},
    "only the scheme": {"Host": "127.0.0.1:8000", "X-Forwarded-Proto": "https"},
    "neither": {"Host": "127.0.0.1:8000"},
}


@pytest.fixture(autouse=True)
def behind_a_proxy(platform, settings, monkeypatch):
    monkeypatch.setenv("SITE_URL", "https://Play.example.org:443/")
    monkeypatch.delenv("DATABASE_URL", raising=False)
    for name, value in overrides().items():
        setattr(settings, name, value)


def play(headers, origin):
    client = Client(enforce_csrf_checks=True, headers=headers)
    token = client.get("/").cookies["csrftoken"].value
    return client, client.post("/play/", headers={"Origin": origin, "X-CSRFToken": token})


@pytest.mark.parametrize("proxy", PROXIES)
def test_forms_and_sockets_work(proxy, settings):
    client, started = play(PROXIES[proxy], SITE)
    assert started.status_code == 302
    assert is_let_in(f"/ws{started.url}", client, SITE)
    if proxy != "neither":
        assert started.cookies[settings.SESSION_COOKIE_NAME]["secure"]
        assert started.wsgi_request.build_absolute_uri("/") == f"{SITE}/"


def test_the_site_still_works_on_its_own_machine(settings):
    _, started = play({"Host": "127.0.0.1:8000"}, "http://127.0.0.1:8000")
    assert not started.cookies[settings.SESSION_COOKIE_NAME]["secure"]


def test_a_form_from_another_origin_is_refused_and_logged(caplog):
    assert play(PROXIES["caddy"], "https://other.example.org")[1].status_code == 403
    assert "https://other.example.org does not match" in caplog.text


@pytest.mark.parametrize(
    ("proxies", "forwarded", "visitor"),
    [
        (2, "192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.9, 192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (1, "192.0.2.9, 192.0.2.1:5000", "192.0.2.1"),
        (1, "[2001:db8::1]:5000", "2001:db8::1"),
        (1, "unknown", "127.0.0.1"),
        (0, "192.0.2.1", "127.0.0.1"),
    ],
)
def test_a_log_in_is_counted_against_the_visitor(client, settings, proxies, forwarded, visitor):
    settings.TRUSTED_PROXIES = proxies
    headers = PROXIES["caddy"] | {"X-Forwarded-For": forwarded}
    answer = client.post("/accounts/login/", {"login": "Ann", "password": "x"}, headers=headers)
    assert (answer.status_code, answer.wsgi_request.META["REMOTE_ADDR"]) == (200, visitor)
