"""A real server and a real Chromium."""

import re
import shutil
import subprocess
import sys
from html import escape
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests import pseudo_locale
from tests.browser.staging import cannot_run
from tests.server import Server

PATIENCE_MS = 30_000
SEEDED = [sys.executable, "-m", "tests.browser.seeded"]
# The server refuses orders with these statuses by design, and Chromium logs every 4xx as an error.
REFUSAL = re.compile(
    r"Failed to load resource: the server responded with a status of (409|422|429)"
)
# With no graphics card Chromium emulates one, which costs several times what plain painting does.
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-software-rasterizer"]
# Imported at any address but the page's own, a module would run a second time.
MODULE_OF = """globalThis.moduleOf = (name) =>
  import(document.querySelector(`script[src$="/${name}"]`).src)"""
NOTE_PAINTED_TEXT = """globalThis.paintedText = new Set();
for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
  const { fillText } = prototype;
  prototype.fillText = function (text, ...rest) {
    paintedText.add(String(text));
    fillText.call(this, text, ...rest);
  };
}"""
IS_DRAWN = """() => document.readyState === "complete"
  && !document.querySelector(".htmx-request, [data-url][aria-busy=true]")
  && [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet)"""
# Text that is still fading in has too little contrast, so animations are put at their end.
# Axe's whole answer lists every element that passed, and is slow to carry out of the page.
SERIOUS_FINDINGS = """async () => {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${location}: ${id} at ${nodes.map(({ target }) => target)}`);
}"""

expect.set_options(timeout=PATIENCE_MS)


def _find_chromium():
    # The headless shell is the same engine, and builds no browser window round each page.
    for name in ("chromium-headless-shell", "chromium", "chromium-browser"):
        if path := shutil.which(name):
            return path
    with sync_playwright() as playwright:
        own = Path(playwright.chromium.executable_path)
    if not own.exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        try:
            subprocess.run(install, capture_output=True, timeout=240, check=False)
        except subprocess.TimeoutExpired:
            return None
    return str(own) if own.exists() else None


@pytest.fixture(scope="session")
def chromium_path():
    cause = "there is no `chromium` on PATH, and `playwright install chromium` failed"
    return _find_chromium() or cannot_run(cause)


@pytest.fixture(scope="package")
def server(chromium_path, tmp_path_factory, new_site):
    new_site((folder := tmp_path_factory.mktemp("site")) / "data")
    with Server(folder, SEEDED) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="package")
def site(server):
    return server.url


# Playwright keeps an event loop running in this thread, which Django's own tests cannot share.
@pytest.fixture(scope="package")
def browser(chromium_path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path, args=CHROMIUM_FLAGS)


@pytest.fixture
def new_page(browser):
    """Each page has its own cookies. A console error that `tolerate` misses fails the test."""
    contexts, errors = [], []

    def open_page(
        width=1280, height=800, touch=False, tolerate=None, service_workers="block", language="en"
    ):
        def check(message):
            expected = REFUSAL.match(message.text) or (
                tolerate and re.search(tolerate, message.text)
            )
            if message.type == "error" and not expected:
                errors.append(f"{message.text} ({message.location['url']})")

        context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=touch,
            is_mobile=touch,
            service_workers=service_workers,
            extra_http_headers={"Accept-Language": language},
        )
        if language == pseudo_locale.CODE:
            context.add_init_script(NOTE_PAINTED_TEXT)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(MODULE_OF)
        context.on("console", check)
        context.on(
            "weberror", lambda failure: errors.append(failure.error.stack or repr(failure.error))
        )
        contexts.append(context)
        return context.new_page()

    yield open_page
    seen = list(errors)
    for context in contexts:
        context.close()
    assert seen == []


@pytest.fixture(scope="session")
def serious_findings():
    """Gives axe's serious and critical findings on a page, once its parts and styles are in."""
    script = Axe().axe_script

    def findings(page):
        page.wait_for_function(IS_DRAWN)
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        return page.evaluate(SERIOUS_FINDINGS)

    return findings


@pytest.fixture(scope="session")
def unmarked_text():
    """Gives what a page in the pseudo-locale shows or has painted in English, but for `names`."""

    def found(page, *names):
        page.wait_for_function(IS_DRAWN)
        painted = "".join(f"<p>{escape(text)}</p>" for text in page.evaluate("[...paintedText]"))
        return pseudo_locale.unmarked(page.content() + painted, names)

    return found
