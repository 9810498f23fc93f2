import re

import httpx
import pytest
from asgiref.sync import async_to_sync
from django.templatetags.static import static

from kisarra_site.asgi import application
from kisarra_site.modules import module
from kisarra_site.static_files import edition_of
from tests.kisarra_site.assets import static_files, templates

pytestmark = pytest.mark.usefixtures("platform")


@async_to_sync
async def get(path, **headers):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(application)) as client:
        return await client.get(f"http://localhost{path}", headers=headers)


def test_a_browser_keeps_every_file_that_a_page_names():
    files = re.findall(r'"(/static/[^"]+)"', get("/accounts/login/").text)
    assert len(files) > 5
    for file in [*files, static("admin/css/base.css")]:
        answer = get(file)
        assert answer.status_code == 200, file
        assert "immutable" in answer.headers["Cache-Control"]
        assert answer.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("folder", ["/static/", "/static/0123456789ab/"])
def test_at_another_releases_address_a_file_is_served_but_revalidated(folder):
    first = get(f"{folder}play/match.js")
    assert first.content == get(static("play/match.js")).content
    assert "max-age=0" in first.headers["Cache-Control"]
    again = get(f"{folder}play/match.js", **{"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304


def test_a_missing_file_is_not_found_and_that_is_not_kept():
    answer = get(static("play/missing.js"))
    assert answer.status_code == 404
    assert "no-store" in answer.headers["Cache-Control"]
    assert answer.headers.get_list("Content-Length") == [str(answer.num_bytes_downloaded)]


def test_no_file_names_another_outside_the_edition():
    files = [*static_files(), *templates()]
    assert [file for file in files if b"/static/" in file.read_bytes()] == []


def test_the_edition_follows_names_and_contents_but_not_the_folders_place(tmp_path):
    def edition(folder, name, text):
        (tmp_path / folder / "site").mkdir(parents=True)
        (tmp_path / folder / "site" / name).write_text(text)
        return edition_of([tmp_path / folder])

    first = edition("first", "a.js", "one")
    assert edition("moved", "a.js", "one") == first
    assert edition("edited", "a.js", "two") != first
    assert edition("renamed", "b.js", "one") != first


def test_a_script_travels_compressed():
    answer = get(static("play/requests.js"))
    assert answer.num_bytes_downloaded < len(answer.content) / 2


def test_a_page_names_what_its_script_imports_at_any_depth():
    tags = module("site/site.js")
    assert f'<link rel="modulepreload" href="{static("site/memory.js")}">' in tags
    assert tags.count("site/words.js") == 1


def test_no_template_leaves_a_browser_to_find_a_scripts_imports():
    assert [file for file in templates() if b'type="module"' in file.read_bytes()] == []
