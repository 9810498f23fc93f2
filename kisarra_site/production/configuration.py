"""The settings that DATABASE_URL and REDIS_URL stand for, and the refusal of unsafe ones."""

from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from kisarra_site import queues

SHORTEST_SECRET_KEY = 50
FEWEST_KEY_CHARACTERS = 5
LOOPBACK = ("127.0.0.1", "localhost")
YEAR_SECONDS = 365 * 24 * 60 * 60


class UnsafeSettingsError(ImproperlyConfigured):
    """Its text names each variable at fault, and never its value."""


def overrides(env: environ.Env) -> dict[str, Any]:
    database, redis = env.str("DATABASE_URL", "").strip(), env.str("REDIS_URL", "").strip()
    if not (database or redis):
        return {}
    hosts = [host.strip() for host in env.list("ALLOWED_HOSTS", default=[]) if host.strip()]
    site = env.str("SITE_URL", "").strip() or f"https://{hosts[0].lstrip('.') if hosts else ''}"
    faults = _database_faults(database)
    if redis:
        faults += _public_faults(redis, env.str("SECRET_KEY", ""), hosts, site)
    if faults:
        raise UnsafeSettingsError(" ".join(faults))
    connections = _number(env, "DATABASE_CONNECTIONS", 4 if redis else 9, least=1)
    # The sockets share one connection. The pool opens none that no thread asks for.
    requests = max(1, connections - 1)
    most = requests + 1 + len(queues.threads_for(queues.KINDS))
    settings = _postgresql(database, most) | {"REQUESTS_AT_ONCE": requests}
    if redis:
        settings |= _redis(redis) | {"PRODUCTION": True, "SITE_URL": site.rstrip("/")}
        if site.startswith("https:"):
            settings |= _behind_tls(_number(env, "TRUSTED_PROXIES", 1, least=0))
    return settings


def _number(env: environ.Env, name: str, default: int, least: int) -> int:
    text = env.str(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise UnsafeSettingsError(f"{name} must be a whole number from {least}.")
    return int(text)


def _database_faults(url: str) -> list[str]:
    if not url.startswith(("postgres://", "postgresql://")):
        return ["DATABASE_URL must be a postgres:// address, which REDIS_URL needs too."]
    if not all(map(find_spec, ("psycopg", "psycopg_pool", "channels_redis"))):
        return ["PostgreSQL and Redis need the package's `production` extra. Install it."]
    return []


def _public_faults(redis: str, key: str, hosts: list[str], site: str) -> list[str]:
    address = urlsplit(site)
    holds = {
        "REDIS_URL must be a redis:// or rediss:// address.": redis.startswith(
            ("redis://", "rediss://")
        ),
        f"SECRET_KEY must be at least {SHORTEST_SECRET_KEY} random characters.": (
            len(key) >= SHORTEST_SECRET_KEY and len(set(key)) >= FEWEST_KEY_CHARACTERS
        ),
        "ALLOWED_HOSTS must list the site's host names, and not `*`.": hosts and "*" not in hosts,
        "SITE_URL must start with https://, unless it is on this machine.": (
            address.scheme == "https" or (address.scheme == "http" and address.hostname in LOOPBACK)
        ),
    }
    return [fault for fault, is_met in holds.items() if not is_met]


def _postgresql(url: str, connections: int) -> dict[str, Any]:
    database = environ.Env.db_url_config(url)
    pool = {"min_size": 1, "max_size": connections, "timeout": 10}
    # PostgreSQL would spend longer planning the common queries than running them.
    defaults = {"connect_timeout": 5, "server_side_binding": True, "prepare_threshold": 5}
    database["OPTIONS"] = {**defaults, **database.get("OPTIONS", {}), "pool": pool}
    return {"DATABASES": {"default": database | {"CONN_HEALTH_CHECKS": True}}}


def _redis(url: str) -> dict[str, Any]:
    # The time-out outlasts the layer's 5-second blocking read, or an idle socket would be dropped.
    host = {"address": url, "socket_timeout": 15, "socket_connect_timeout": 1}
    return {
        "CHANNEL_LAYERS": {
            "default": {
                "BACKEND": "kisarra_site.production.layer.ForgivingChannelLayer",
                # One queue holds the messages for all the sockets of a process.
                "CONFIG": {"hosts": [host], "capacity": 5000, "group_expiry": 3600},
            }
        },
        "CELERY_BROKER_URL": url,
        # A request that has stored its orders does not wait for Redis. The sweep makes up for it.
        "CELERY_BROKER_TRANSPORT_OPTIONS": {
            "socket_connect_timeout": 1,
            "socket_timeout": 2,
            "max_retries": 0,
            # The sweep repeats what a killed worker held, long before Redis would.
            "ack_emulation": False,
        },
        "CELERY_TASK_PUBLISH_RETRY": False,
        "CELERY_BROKER_CONNECTION_MAX_RETRIES": None,
        "CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS": True,
        # With a limit, a task that was in hand when Redis went can stop its worker for good.
        "CELERY_WORKER_PREFETCH_MULTIPLIER": 0,
        # Rate limits hold across processes, and while Redis is down.
        "CACHES": {
            "default": {
                "BACKEND": "django.core.cache.backends.db.DatabaseCache",
                "LOCATION": "kisarra_cache",
                "OPTIONS": {"MAX_ENTRIES": 100_000},
            }
        },
    }


def _behind_tls(proxies: int) -> dict[str, Any]:
    return {
        "ALLAUTH_TRUSTED_PROXY_COUNT": proxies,
        "CSRF_COOKIE_SECURE": True,
        "SESSION_COOKIE_SECURE": True,
        "SECURE_HSTS_INCLUDE_SUBDOMAINS": True,
        "SECURE_HSTS_PRELOAD": True,
        "SECURE_HSTS_SECONDS": YEAR_SECONDS,
        "SECURE_PROXY_SSL_HEADER": ("HTTP_X_FORWARDED_PROTO", "https"),
        "SECURE_REDIRECT_EXEMPT": ["^healthz$", "^metrics$"],
        "SECURE_SSL_REDIRECT": True,
    }
