"""The folder that holds a site's database and secret key."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

VARIABLE = "KISARRA_DATA_DIR"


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
            with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                draft.write(secrets.token_urlsafe(50))
            Path(draft.name).replace(key_file)


def server_lock() -> FileLock:
    """The system releases it when its holder dies, however that happens."""
    return FileLock(path() / "server.lock", timeout=0)
