"""Django settings. Importing them creates nothing on disk."""

import hmac
import secrets
from pathlib import Path
from typing import Any

import environ

from game import games
from kisarra_site import datafolder, environment, logs
from kisarra_site.production import configuration

# A wheel carries the templates and static files inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = False
# Commands that use no data folder sign nothing that outlives them.
SECRET_KEY = environment.text("SECRET_KEY") or datafolder.secret_key() or secrets.token_urlsafe(50)

INSTALLED_APPS = [
    "kisarra_site",
    "game.mail",
    "game.accounts",
    "game.matches",
    "game.progression",
    "game.devices",
    "game.news",
    "game.chat",
    "game.notices",
    "game.organizing",
    "game.campaign",
    "game.lobby",
    "game.clubs",
    "game.play",
    "game.replays",
    "game.editor",
    "game.privacy",
    "game.api",
    "allauth",
    "allauth.account",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "game.api.waiting.long_polling",
    "kisarra_site.request_threads.lend_a_thread",
    "kisarra_site.request_threads.give_back_the_connection",
    "kisarra_site.proxy.see_through_proxy",
    "django.middleware.security.SecurityMiddleware",
    "kisarra_site.middleware.GZipUnlessStreamed",
    "kisarra_site.middleware.protective_headers",
    "django.middleware.locale.LocaleMiddleware",
    "game.api.middleware.refuse_in_json",
    "kisarra_site.middleware.refuse_oversized_requests",
    "game.accounts.session_cookie.take_up_session",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "game.accounts.session_cookie.renew_session",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "game.accounts.sessions.find_the_account",
    "game.accounts.browsers.remember_accounts",
    "game.accounts.middleware.note_visits",
    "kisarra_site.languages.speak_the_accounts_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "game.accounts.limits.RefuseTooOften",
    "kisarra_site.request_threads.answer_matches_in_this_thread",
]

ROOT_URLCONF = "kisarra_site.urls"
ASGI_APPLICATION = "kisarra_site.asgi.application"
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
# The routes that take a file, which may be larger than any other request.
UPLOAD_ROUTES = ["lobby:upload_map", "editor:upload"]
LARGEST_UPLOAD_BYTES = 2 * 1024 * 1024

_TEMPLATE_LOADERS = [
    "django.template.loaders.filesystem.Loader",
    "game.games.boards.TemplateLoader",
    "django.template.loaders.app_directories.Loader",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [("django.template.loaders.cached.Loader", _TEMPLATE_LOADERS)],
            "libraries": {
                "languages": "kisarra_site.languages",
                "routes": "kisarra_site.routes",
                "sharing": "kisarra_site.sharing",
            },
            "builtins": ["game.boards.drawn", "kisarra_site.modules"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static", *games.folders("static")]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "kisarra_site.static_files.EditionStorage"},
}

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": datafolder.database(),
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            # A deferred transaction that starts to write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("ru", "Русский")]
# Their pages say that no native reader has checked them.
MACHINE_TRANSLATED = ["es", "ru"]
LOCALE_PATHS = [_PACKAGE / "locale"]

# Holds the counts of the rate limits. Django's own bound, 300 entries, would lose some.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

CHANNEL_LAYERS = {"default": {"BACKEND": "kisarra_site.embedded.layer.ThreadSafeChannelLayer"}}

CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}
CELERY_TASK_DEFAULT_QUEUE = "turns"
CELERY_TASK_ROUTES = {
    "matches.tend_clocks": {"queue": "clocks"},
    "matches.do_heavy_job": {"queue": "heavy_turns"},
    "matches.move_bot": {"queue": "bots"},
    "matches.rehearse": {"queue": "rehearsals"},
    "matches.rehearse_heavy": {"queue": "heavy_rehearsals"},
    "matches.*": {"queue": "turns"},
    "editor.play_on": {"queue": "trials"},
    "mail.*": {"queue": "mail"},
    "devices.*": {"queue": "mail"},
    "privacy.build_download": {"queue": "downloads"},
    "privacy.redact": {"queue": "downloads"},
    "*": {"queue": "errands"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULE = {
    "clean up": {"task": "privacy.clean_up", "schedule": 3600.0},
    "downloads": {"task": "privacy.sweep", "schedule": 60.0},
    "rate limits": {"task": "site.forget_expired_counts", "schedule": 60.0},
    "mail": {"task": "mail.deliver", "schedule": 30.0},
    "alerts": {"task": "devices.sweep", "schedule": 60.0},
    "remind": {"task": "notices.sweep", "schedule": 60.0},
    "sweep": {"task": "matches.sweep", "schedule": 10.0},
    "clocks": {"task": "matches.tend_clocks", "schedule": 1.0},
    "pauses": {"task": "organizing.end_long_pauses", "schedule": 10.0},
    "rewards": {"task": "progression.sweep", "schedule": 30.0},
    "debriefs": {"task": "replays.sweep", "schedule": 30.0},
    "lobby": {"task": "lobby.sweep", "schedule": 10.0},
    "competitions": {"task": "clubs.sweep", "schedule": 10.0},
    "tests of maps": {"task": "editor.sweep", "schedule": 60.0},
    "news": {"task": "news.sweep", "schedule": 30.0},
}
# While no worker runs, stale sweeps must not pile up ahead of the turns.
CELERY_BEAT_SCHEDULE = {
    name: {**entry, "options": {"expires": 60}} for name, entry in CELERY_BEAT_SCHEDULE.items()
}
# Ahead of a backlog of turns, it would queue them all again.
CELERY_BEAT_SCHEDULE["sweep"]["options"] = {"expires": 60, "priority": 9}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "lobby:lobby"
SESSION_ENGINE = "game.accounts.sessions"
# A guest has nothing but the cookie, and a match can take months.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

vars().update(environment.parsed("EMAIL_URL", environ.Env.email_url_config, "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("EMAIL_FROM") or "Kisarra <kisarra@localhost>"

ACCOUNT_ADAPTER = "game.accounts.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# allauth's own would copy the address into a table of its own.
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "django.contrib.auth.tokens.PasswordResetTokenGenerator"
ACCOUNT_SESSION_REMEMBER = True
# Guests are logged in, and still need the sign-up and log-in pages.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False

# allauth limits its own pages.
RATE_LIMITS = {
    "add_device": {"user": "10/minute"},
    "chat": {"user": "20/minute"},
    "club_act": {"user": "120/minute"},
    "download_data": {"user": "3/minute"},
    "edit_work": {"user": "300/minute"},
    "new_work": {"address": "30/minute"},
    "test_map": {"user": "20/hour"},
    "report": {"user": "10/minute"},
    "set_email": {"user": "5/hour", "address": "30/hour"},
    "invite": {"user": "20/minute"},
    "new_guest": {"address": "20/minute"},
    "new_table": {"user": "10/minute"},
    "play_now": {"user": "10/minute"},
    "reauthenticate": {"user": "10/minute"},
    "rehearse": {"user": "12/minute"},
    "start_mission": {"user": "20/minute"},
    "table_act": {"user": "30/minute"},
    "roll_map": {"user": "20/minute"},
    "upload_map": {"user": "20/minute"},
}

# The browsers' push services. One that starts with a dot stands for the hosts under it.
PUSH_HOSTS = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
]

METRICS_TOKEN = environment.text("METRICS_TOKEN")
PRODUCTION = False
# Enough that requests which wait, for a new map or for SQLite, hold up no others.
REQUESTS_AT_ONCE = 32
VIEW_CACHE_BYTES = 32 * 2**20
# Links in mail start with it.
SITE_URL = "http://127.0.0.1:8000"
TRUSTED_PROXIES = 0
vars().update(configuration.overrides())
DRAWN_CACHE_BYTES = VIEW_CACHE_BYTES // 4

# Sites on other ports of this host share its cookies, and may be copies with the same secret key.
_PLACE = " ".join(str(DATABASES["default"].get(part)) for part in ("HOST", "PORT", "NAME"))
_SITE = hmac.digest(SECRET_KEY.encode(), _PLACE.encode(errors="replace"), "sha256")
SESSION_COOKIE_NAME = f"sessionid_{_SITE.hex()[:8]}"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"subject": {"()": lambda: logs.add_subject}},
    "formatters": {
        "plain": {"format": "%(asctime)s %(levelname)s %(name)s%(subject)s: %(message)s"}
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["subject"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.csrf": {"level": "WARNING"},
        "game": {"level": "INFO" if PRODUCTION else "WARNING"},
    },
}
