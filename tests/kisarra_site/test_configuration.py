"""Settings for production, from the environment alone."""

import os
import subprocess

import environ
import pytest

from kisarra_site.production.configuration import UnsafeSettingsError, overrides
from tests.server import KISARRA

SAFE = {
    "DATABASE_URL": "postgres://kisarra:hunter2@127.0.0.1:1/kisarra",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "SECRET_KEY": "0123456789" * 5,
    "ALLOWED_HOSTS": " play.example.org, example.org",
}


def settings_for(monkeypatch, **changes):
    for name, value in (SAFE | {"SITE_URL": ""} | changes).items():
        monkeypatch.setenv(name, value)
    return overrides(environ.Env())


def kisarra(*arguments, **variables):
    command = [*KISARRA, *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SECRET_KEY", ""),
        ("SECRET_KEY", "x" * 60),
        ("ALLOWED_HOSTS", ""),
        ("ALLOWED_HOSTS", "example.org,*"),
        ("DATABASE_URL", ""),
        ("DATABASE_URL", "sqlite:////tmp/site"),
        ("REDIS_URL", "localhost"),
        ("SITE_URL", "http://example.org"),
        ("DATABASE_CONNECTIONS", "many"),
        ("TRUSTED_PROXIES", "-1"),
    ],
)
def test_an_unsafe_setting_is_refused_by_name(monkeypatch, name, value):
    with pytest.raises(UnsafeSettingsError, match=name):
        settings_for(monkeypatch, **{name: value})


def test_the_first_host_is_the_sites_address_and_only_this_machine_goes_without_tls(monkeypatch):
    public = settings_for(monkeypatch)
    assert (public["SITE_URL"], public["SESSION_COOKIE_SECURE"]) == (
        "https://play.example.org",
        True,
    )
    assert "SESSION_COOKIE_SECURE" not in settings_for(
        monkeypatch, SITE_URL="http://localhost:8000"
    )


def test_postgresql_alone_leaves_the_site_embedded(monkeypatch):
    changed = settings_for(monkeypatch, REDIS_URL="", SECRET_KEY="")
    assert set(changed) == {"DATABASES", "REQUESTS_AT_ONCE"}


def test_the_deployment_check_is_clean():
    checked = kisarra("check", "--deploy", "--fail-level", "WARNING", **SAFE)
    assert (checked.returncode, checked.stderr) == (0, "")
    assert "(0 silenced)" in checked.stdout


def test_a_server_does_not_start_with_unsafe_settings():
    refused = kisarra("serve", **SAFE | {"SECRET_KEY": "hunter2"})
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert "SECRET_KEY" in refused.stderr
    assert "hunter2" not in refused.stderr
