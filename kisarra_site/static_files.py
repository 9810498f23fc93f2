"""Static files, at addresses that change whenever any of the files does.

Modules import each other by relative path, so a hash cannot go in their names without a build
step. It goes in a folder above them all, and a browser then asks for each file once per release.
"""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from servestatic import ServeStaticASGI
from starlette.middleware.gzip import GZipMiddleware

DIGITS = 12
ANY_EDITION = re.compile(rf"^{settings.STATIC_URL}[0-9a-f]{{{DIGITS}}}/")


def folders() -> list[Path]:
    storages = (storage for finder in get_finders() for _, storage in finder.list([]))
    return sorted({Path(storage.location) for storage in storages})


def edition_of(roots: list[Path]) -> str:
    """Made from names and contents alone, so that every host of a site agrees on it."""
    files = {file.relative_to(root).as_posix(): file for root in roots for file in root.rglob("*")}
    digest = hashlib.sha256()
    for name, file in sorted(files.items()):
        if file.is_file():
            digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:DIGITS]


@cache
def current_url() -> str:
    return f"{settings.STATIC_URL}{edition_of(folders())}/"


class EditionStorage(StaticFilesStorage):
    """Makes `{% static %}` name the current edition."""

    def __init__(self) -> None:
        super().__init__(base_url=current_url())
        self.url = cache(self.url)  # type: ignore[method-assign]


class StaticFiles(ServeStaticASGI):
    """Under another release's edition or none, a file is served too, but not to be kept."""

    def __init__(self) -> None:
        super().__init__(
            None,
            max_age=0,
            allow_all_origins=False,
            add_headers_function=_forbid_sniffing,
            immutable_file_test=lambda path, url: url.startswith(current_url()),
        )
        for folder in folders():
            self.add_files(folder, settings.STATIC_URL)
            self.add_files(folder, current_url())


def with_static_files(pages: Any) -> Any:
    """Files are compressed as they go out, since no build step could do it before."""
    files = StaticFiles()
    compressed = GZipMiddleware(files, minimum_size=200, compresslevel=6)

    async def application(scope: Any, receive: Any, send: Any) -> None:
        path = scope["path"]
        if not path.startswith(current_url()):
            path = ANY_EDITION.sub(settings.STATIC_URL, path)
        # A missing file's page must pass the compressor by, which would give it a second length.
        if path in files.files:
            await compressed(scope | {"path": path}, receive, send)
        else:
            await pages(scope, receive, send)

    return application


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
