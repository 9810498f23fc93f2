"""The folder that holds a site's database and secret key."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

VARIABLE = "KISARRA_DATA_DIR"
OWN_FILES = ("kisarra.sqlite3", "secret-key", "server.lock")


def path() -> Path:
    chosen = os.environ.get(VARIABLE)
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("kisarra", False)


def database() -> Path:
    return path() / "kisarra.sqlite3"


def secret_key() -> str | None:
    try:
        return (path() / "secret-key").read_text().strip() or None
    except OSError:
        return None


def prepare() -> None:
    """Creates whatever is missing, readable by its owner alone."""
    folder = path()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    database().touch(mode=0o600)
    with FileLock(folder / "secret-key.lock"):
        key_file = folder / "secret-key"
        if not key_file.exists() or not key_file.read_text().strip():
            keep_secret_key(secrets.token_urlsafe(50))


def keep_secret_key(key: str) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path(), delete=False) as draft:
        draft.write(key)
    Path(draft.name).replace(path() / "secret-key")


def server_lock() -> FileLock:
    """The system releases it when its holder dies, however that happens."""
    return FileLock(path() / "server.lock", timeout=0)
