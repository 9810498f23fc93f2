"""Times a sequential game in Chromium: `python -m benchmarks.actions`.

Exits 1 if a click takes over 3 times as long to update the board as a plain page takes to load.
"""

import shutil
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.browser.staging import Staged
from tests.server import Server

ROUNDS, MOST_RATIO = 25, 3
PAGE_LOAD = "performance.getEntriesByType('navigation')[0].loadEventStart"
CLICK = """async (selector) => {
  const stage = document.getElementById("stage");
  const began = performance.now();
  const drawn = new Promise((done) => stage.addEventListener("stage:drawn", done, { once: true }));
  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await drawn;
  stage.getBoundingClientRect();
  return performance.now() - began;
}"""
END_TURN = """async () => {
  const match = document.getElementById("match");
  const [began, first] = [performance.now(), Number(match.dataset.step)];
  document.querySelector("#match-action [data-post$='send/']").click();
  while (Number(match.dataset.step) === first || match.dataset.awaited !== "true") {
    await new Promise((done) => setTimeout(done, 5));
  }
  return [performance.now() - began, Number(match.dataset.step) - first - 1];
}"""
CITY = {"at": [8, 12], "owner": 0}
ARMY = [{"at": [row, 3], "owner": 1, "type": "archer"} for row in (7, 8, 9, 10)]
POSITION = {"cities": [CITY, {"at": [4, 5], "owner": 1}], "units": ARMY}


def page_load_ms(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.evaluate(PAGE_LOAD))


def main() -> int:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        match = Staged(server, "hotciv", ["Ann", "hard"], position=POSITION, variant="semi")
        match.open(page)
        plain = statistics.median(page_load_ms(page, f"{server.url}/lobby/") for _ in range(ROUNDS))
        match.open(page).wait_for_load_state("networkidle")
        page.evaluate(CLICK, '[data-show="cell=8,12"]')
        choice = '[data-play*="produce"]:not([aria-pressed="true"])'
        clicks = []
        for _ in range(ROUNDS):
            clicks.append(page.evaluate(CLICK, choice))
            page.wait_for_timeout(200)
        turns = [page.evaluate(END_TURN) for _ in range(5)]
    click = statistics.median(clicks)
    waited, actions = map(statistics.median, zip(*turns, strict=True))
    print(f"plain page {plain:.0f} ms, click to board {click:.0f} ms: {click / plain:.1f}×")
    print(f"End turn to my next, with {actions:g} actions of a bot between: {waited:.0f} ms")
    return int(click > MOST_RATIO * plain)


if __name__ == "__main__":
    sys.exit(main())
