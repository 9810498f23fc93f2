"""The settings that SITE_URL, DATABASE_URL and REDIS_URL stand for. Unsafe ones are refused."""

from importlib.util import find_spec
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import environ

from kisarra_site import environment, queues
from kisarra_site.environment import UnsafeSettingsError

SHORTEST_SECRET_KEY = 50
FEWEST_KEY_CHARACTERS = 5
LOOPBACK = ("127.0.0.1", "localhost")
YEAR_SECONDS = 365 * 24 * 60 * 60
CACHE_TABLE = "kisarra_cache"


def overrides() -> dict[str, Any]:
    database, redis = environment.url("DATABASE_URL"), environment.url("REDIS_URL")
    hosts, site = environment.names("ALLOWED_HOSTS"), environment.text("SITE_URL").strip()
    if site and not environment.is_address(site, "http", "https"):
        raise UnsafeSettingsError("SITE_URL must be an http:// or https:// address.")
    faults = _database_faults(database) if database or redis else []
    if redis:
        site = site or f"https://{hosts[0].lstrip('.') if hosts else ''}"
        faults += _public_faults(redis, environment.text("SECRET_KEY"), hosts, site)
    if faults:
        raise UnsafeSettingsError(" ".join(faults))
    settings: dict[str, Any] = {"ALLOWED_HOSTS": [*LOOPBACK, *hosts]}
    if site:
        settings |= _at(site, settings["ALLOWED_HOSTS"])
    if database:
        settings |= _postgresql(environment.number("DATABASE_CONNECTIONS", 4 if redis else 9, 1))
    if redis:
        settings |= _redis(redis) | {"PRODUCTION": True, "VIEW_CACHE_BYTES": 256 * 2**20}
        if settings["SITE_URL"].startswith("https:"):
            settings |= _tls_only()
    return settings


def _at(site: str, hosts: list[str]) -> dict[str, Any]:
    address = urlsplit(site)
    # As a browser writes it in an Origin header.
    host = address.netloc.lower().removesuffix(":443" if address.scheme == "https" else ":80")
    origin = f"{address.scheme}://{host}"
    settings = {
        "SITE_URL": origin + address.path.rstrip("/"),
        "ALLOWED_HOSTS": [*hosts, host.removesuffix(f":{address.port}")],
        "CSRF_TRUSTED_ORIGINS": [origin],
    }
    if address.scheme == "http":
        return settings
    return settings | {
        "SECURE_PROXY_SSL_HEADER": ("HTTP_X_FORWARDED_PROTO", "https"),
        "TRUSTED_PROXIES": environment.number("TRUSTED_PROXIES", 1, least=0),
    }


def _database_faults(url: str) -> list[str]:
    if not url.startswith(("postgres://", "postgresql://")):
        return ["DATABASE_URL must be a postgres:// address, which REDIS_URL needs too."]
    if not all(map(find_spec, ("psycopg", "psycopg_pool", "channels_redis"))):
        return ["PostgreSQL and Redis need the package's `production` extra. Install it."]
    return []


def _public_faults(redis: str, key: str, hosts: list[str], site: str) -> list[str]:
    address = urlsplit(site)
    holds = {
        "REDIS_URL must be a redis:// or rediss:// address.": environment.is_address(
            redis, "redis", "rediss"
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


def _postgresql(connections: int) -> dict[str, Any]:
    database = environment.parsed("DATABASE_URL", environ.Env.db_url_config)
    # Sockets share a connection, as do downloads, and each worker's thread has its own.
    requests = max(1, connections - 1)
    most = requests + 2 + len(queues.threads_for(queues.KINDS))
    pool = {"min_size": 1, "max_size": most, "timeout": 10}
    # PostgreSQL would spend longer planning the common queries than running them.
    defaults = {"connect_timeout": 5, "server_side_binding": True, "prepare_threshold": 5}
    database["OPTIONS"] = {**defaults, **database.get("OPTIONS", {}), "pool": pool}
    database["CONN_HEALTH_CHECKS"] = True
    return {"DATABASES": {"default": database}, "REQUESTS_AT_ONCE": requests}


def _verified(url: str) -> str:
    """Celery would take any certificate."""
    address = urlsplit(url)
    if address.scheme != "rediss":
        return url
    options = {"ssl_cert_reqs": "required", **dict(parse_qsl(address.query))}
    return address._replace(query=urlencode(options)).geturl()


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
        "CELERY_BROKER_URL": _verified(url),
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
                "LOCATION": CACHE_TABLE,
                "OPTIONS": {"MAX_ENTRIES": 100_000},
            }
        },
    }


def _tls_only() -> dict[str, Any]:
    return {
        "CSRF_COOKIE_SECURE": True,
        "SESSION_COOKIE_SECURE": True,
        "SECURE_HSTS_INCLUDE_SUBDOMAINS": True,
        "SECURE_HSTS_PRELOAD": True,
        "SECURE_HSTS_SECONDS": YEAR_SECONDS,
        "SECURE_REDIRECT_EXEMPT": ["^healthz$", "^metrics$"],
        "SECURE_SSL_REDIRECT": True,
    }
