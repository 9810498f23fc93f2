"""An empty site's SQLite database. Migrating is slow, so it is kept until a migration changes."""

import hashlib
import os
import subprocess
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tests.server import KISARRA, ROOT

KEPT_IN = ROOT / ".pytest_cache" / "migrated"
LIBRARIES_WITH_TABLES = ("django", "django-allauth")


def database():
    KEPT_IN.mkdir(parents=True, exist_ok=True)
    kept = KEPT_IN / f"{_edition()}.sqlite3"
    with FileLock(KEPT_IN / "lock"):
        if not kept.exists():
            with TemporaryDirectory(dir=KEPT_IN) as folder:
                command = [*KISARRA, "migrate", "-v0", "--data-dir", folder]
                alone = os.environ | {"DATABASE_URL": "", "REDIS_URL": ""}
                subprocess.run(command, env=alone, check=True)
                Path(folder, "kisarra.sqlite3").replace(kept)
    return kept


def _edition():
    digest = hashlib.sha256(" ".join(map(metadata.version, LIBRARIES_WITH_TABLES)).encode())
    for file in [ROOT / "kisarra_site/settings.py", *sorted(ROOT.glob("game/*/migrations/*.py"))]:
        digest.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:16]
