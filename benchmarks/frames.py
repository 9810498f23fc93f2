"""Times a replay's frames with 300 units on screen: `python -m benchmarks.frames`.

A real server plays one turn of a staged two-player battle. Chromium, headless and so without a GPU,
then shows its shared replay with the whole map in the window: with no fog, which shows every unit,
and from one side, whose fog moves. Each frame advances half a tick, as a fight does at 60 frames a
second. The work in a frame is the main thread's CPU time, which includes rasterising the canvases
but not compositing them. The time between frames comes from `requestAnimationFrame`, and unlike the
work it grows when other programs share the machine.

Exits 1 if the work in a frame averages more than a sixtieth of a second.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.turns import Battle, stage
from game.engine.codec import plain
from game.games.kisarra.ruleset import RULESET
from tests.browser.kisarra_staging import StagedMatch
from tests.server import Server

BATTLE = Battle(units=300, seats=2, cells_per_player=400, runs=1)
WINDOWS = {"desktop": (1280, 800, 1), "phone": (390, 780, 2)}
"""Width and height in CSS pixels, and device pixels to each."""
BUDGET_MS = 1000 / 60

_PLAY = """async () => {
  const { src } = document.querySelector('script[src$="kisarra/main.js"]');
  const { player, surface } = await (await import(src)).ready;
  await player.open(1, { plays: false });
  const [gaps, counts] = [[], []];
  let before = await new Promise(requestAnimationFrame);
  for (let tick = 0; tick < player.timeline.lastTick; tick += 0.5) {
    player.seek(tick);
    const next = new Promise(requestAnimationFrame);
    surface.draw();
    counts.push(surface.placed.filter(({ at }) => surface.camera.shows(at, 0)).length);
    const now = await next;
    gaps.push(now - before);
    before = now;
  }
  return { gaps, counts };
}"""


def measure(browser: Browser, url: str, window: str) -> tuple[str, float]:
    """A line of figures, and the work in a frame in ms. A first run fills the caches."""
    width, height, density = WINDOWS[window]
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=density
    )
    page.goto(url)
    page.evaluate(_PLAY)
    inspector = page.context.new_cdp_session(page)
    inspector.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = inspector.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    before = busy_ms()
    runs = [page.evaluate(_PLAY) for _ in range(BATTLE.runs)]
    gaps = [gap for run in runs for gap in run["gaps"]]
    work_ms = (busy_ms() - before) / len(gaps)
    counts = [count for run in runs for count in run["counts"]]
    page.close()
    return (
        f"{min(counts)}–{max(counts)} units on screen, {len(gaps)} frames, "
        f"work {work_ms:.1f} ms a frame, between frames {statistics.median(gaps):.1f} ms "
        f"(median) and {statistics.quantiles(gaps, n=20)[-1]:.1f} ms (95th percentile)"
    ), work_ms


def main() -> int:
    position = plain(RULESET.to_position(stage(BATTLE, seed=1)))
    slowest_ms = 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        match = StagedMatch(server, position, turns=1)
        match.passes(0)
        match.passes(1)
        sides = match.shared_replays()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for window in WINDOWS:
            for side, url in zip(("no fog", "one side"), sides, strict=False):
                figures, work_ms = measure(browser, url, window)
                print(f"{window}, {side}: {figures}", flush=True)
                slowest_ms = max(slowest_ms, work_ms)
    return int(slowest_ms > BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
