import re

import pytest

from tests.kisarra_site.assets import static_files, templates
from tests.players import text_of

pytestmark = pytest.mark.usefixtures("platform")


@pytest.mark.parametrize("page", ["/", "/lobby/", "/accounts/login/", "/healthz", "/missing/"])
def test_every_answer_carries_a_strict_policy_and_is_not_cached(client, page):
    answer = client.get(page)
    assert "default-src 'self'" in answer["Content-Security-Policy"]
    assert "unsafe" not in answer["Content-Security-Policy"]
    assert "private" in answer["Cache-Control"]


def test_nothing_is_inline_or_loads_from_another_host():
    inline = re.compile(r"\s(style|on[a-z]+)=[\"']|<style|<script(?![^>]*\ssrc=)(?![^>]*json)")
    foreign = re.compile(r"(src=|<link[^>]*href=|url\(|from |import\s*\(?)[\"']?(https?:)?//")
    pages = [file for file in templates() if file.suffix == ".html"]
    assets = [file for file in static_files() if file.suffix in (".js", ".css")]
    assert pages
    assert assets
    # The service worker makes that page when no file can be fetched.
    assert [file.name for file in pages if inline.search(file.read_text())] == ["offline.html"]
    assert [file for file in pages + assets if foreign.search(file.read_text())] == []


def test_an_unknown_host_name_is_refused_with_its_cause(client):
    answer = client.get("/", headers={"Host": "elsewhere.example"})
    assert answer.status_code == 400
    assert "ALLOWED_HOSTS" in text_of(answer)


def test_a_scene_travels_compressed(start_match):
    _, ann = start_match("Ann", "easy", game="kisarra")
    answer = ann.client.get(f"{ann.url}scene/", headers={"Accept-Encoding": "gzip"})
    assert answer["Content-Encoding"] == "gzip"
