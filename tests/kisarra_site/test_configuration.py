"""Settings for production, from the environment alone."""

import os
import subprocess

import environ
import pytest
from kombu import Connection

from kisarra_site import environment, queues
from kisarra_site.environment import UnsafeSettingsError
from kisarra_site.production.configuration import overrides
from tests.server import KISARRA, ROOT

SAFE = {
    "DATABASE_URL": "postgres://kisarra:hunter2@127.0.0.1:1/kisarra",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "SECRET_KEY": "0123456789" * 5,
    "ALLOWED_HOSTS": " play.example.org, example.org",
}


def settings_for(monkeypatch, **changes):
    for name, value in (SAFE | {"SITE_URL": ""} | changes).items():
        monkeypatch.setenv(name, value)
    return overrides()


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
        ("SITE_URL", "example.org"),
        ("DATABASE_URL", "postgres://kisarra:hunter2@host:port/kisarra"),
        ("REDIS_URL", "redis://:hunter2@host:port/0"),
        ("DATABASE_CONNECTIONS", "many"),
        ("TRUSTED_PROXIES", "-1"),
    ],
)
def test_an_unsafe_setting_is_refused_by_name(monkeypatch, name, value):
    with pytest.raises(UnsafeSettingsError, match=name) as refusal:
        settings_for(monkeypatch, **{name: value})
    assert "hunter2" not in str(refusal.value)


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
    assert set(changed) == {"ALLOWED_HOSTS", "DATABASES", "REQUESTS_AT_ONCE"}


@pytest.mark.parametrize("connections", ["", "1", "4"])
def test_no_worker_request_or_socket_waits_for_anothers_connection(monkeypatch, connections):
    changed = settings_for(monkeypatch, REDIS_URL="", DATABASE_CONNECTIONS=connections)
    threads = len(queues.threads_for(queues.KINDS)) + changed["REQUESTS_AT_ONCE"] + 2
    assert changed["DATABASES"]["default"]["OPTIONS"]["pool"]["max_size"] == threads


@pytest.mark.parametrize("password", ["a/b", "a#b", "12?b", "a@b/c", "$a:[b", "8/é +x="])
def test_a_password_may_hold_any_character(monkeypatch, password):
    changed = settings_for(
        monkeypatch,
        DATABASE_URL=f"postgres://kisarra:{password}@db:5433/site?sslmode=require",
        REDIS_URL=f"redis://:{password}@cache/0",
        EMAIL_URL=f"smtp+tls://ann@example.org:{password}@mail:587",
    )
    database = changed["DATABASES"]["default"]
    assert [database[key] for key in ("PASSWORD", "HOST", "NAME")] == [password, "db", "site"]
    assert Connection(changed["CELERY_BROKER_URL"]).password == password
    mail = environment.parsed("EMAIL_URL", environ.Env.email_url_config)
    assert (mail["EMAIL_HOST_USER"], mail["EMAIL_HOST_PASSWORD"]) == ("ann@example.org", password)


@pytest.mark.parametrize(
    "url", ["postgres://k:a%2Fb@db/site", "postgres://db:5432/site?user=ann@example.org"]
)
def test_a_well_formed_address_is_left_alone(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    assert environment.url("DATABASE_URL") == url


def test_a_mail_address_that_cannot_be_read_is_refused_in_a_line_without_its_password():
    refused = kisarra("check", EMAIL_URL="smtp://ann:hunter2@mail:port")
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert "EMAIL_URL" in refused.stderr
    assert "hunter2" not in refused.stderr


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_secret_key_keeps_its_dollar_signs(monkeypatch, quote):
    monkeypatch.setenv("SECRET_KEY", f"{quote}$abc$def{quote}")
    assert environment.text("SECRET_KEY") == "$abc$def"
    assert "env_file: [{ path: .env, format: raw }]" in (ROOT / "compose.yaml").read_text()


def test_the_deployment_check_is_clean():
    checked = kisarra("check", "--deploy", "--fail-level", "WARNING", **SAFE)
    assert (checked.returncode, checked.stderr) == (0, "")
    assert "(0 silenced)" in checked.stdout


def test_a_server_does_not_start_with_unsafe_settings():
    refused = kisarra("serve", **SAFE | {"SECRET_KEY": "hunter2"})
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert "SECRET_KEY" in refused.stderr
    assert "hunter2" not in refused.stderr
