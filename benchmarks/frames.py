"""Times a replay's frames, and the map editor's: `python -m benchmarks.frames [replay|editor]`.

A real server plays one turn of a staged two-player battle. Chromium, headless and so without a GPU,
then shows its shared replay with the whole map in the window: with no fog, which shows every unit,
and from one side, whose fog moves. Each frame advances half a tick, as a fight does at 60 frames a
second. The work in a frame is the main thread's CPU time, which includes rasterising the canvases
but not compositing them. The time between frames comes from `requestAnimationFrame`, and unlike the
work it grows when other programs share the machine.

The editor paints mountains and sand on a generated map of 120 × 120, with a brush of 5 that is
mirrored both ways and moves about a cell a frame: with the whole map in the window, and with cells
of 32 pixels. Each stroke of 60 frames ends with a save, whose work is counted too.

Exits 1 if the work in a frame averages more than a sixtieth of a second.
"""

import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import product
from operator import ne
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.turns import Battle, stage
from game.engine.codec import plain
from game.games.kisarra.ruleset import RULESET
from tests.browser.editor_page import EditorPage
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


_PAINT = """async ({ cellPx, stroke }) => {
  const { src } = document.querySelector('script[src$="editor/main.js"]');
  const { camera, canvas } = await (await import(src)).ready;
  const frame = () => new Promise(requestAnimationFrame);
  if (!stroke) {
    if (cellPx) camera.centreOn([camera.side / 2, camera.side / 2], cellPx);
    for (let count = 0; count < 120; count++) await frame();
  }
  const { left, top } = canvas.getBoundingClientRect();
  const [[x, y], gaps] = [camera.clearCentre, []];
  const radius = Math.min(x, y) * (0.3 + 0.12 * stroke);
  const send = (type, step) => {
    const angle = stroke + (step * camera.cellPx) / radius;
    const [clientX, clientY] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    const at = { clientX: clientX + left, clientY: clientY + top };
    canvas.dispatchEvent(new PointerEvent(type, { ...at, pointerId: 1, pointerType: "mouse" }));
  };
  // Mountains and sand by turns, so that every stroke has cells to change.
  document.querySelector(`[name=tool][value=${stroke % 2 ? "mountain" : "sand"}]`).click();
  send("pointerdown", 0);
  let before = await frame();
  for (let step = 1; step <= 60; step++) {
    send("pointermove", step);
    const now = await frame();
    gaps.push(now - before);
    before = now;
  }
  send("pointerup", 60);
  return { gaps };
}"""
STROKES = 5


def open_page(browser: Browser, url: str, window: str) -> Page:
    width, height, density = WINDOWS[window]
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=density
    )
    page.goto(url)
    return page


def timed(page: Page, script: str, arguments: Sequence[object]) -> tuple[list[Any], str, float]:
    """The runs' answers, a line of figures, and the work in a frame in ms.

    A run with the first argument fills the caches, and is not counted."""
    page.evaluate(script, arguments[0])
    inspector = page.context.new_cdp_session(page)
    inspector.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = inspector.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    before = busy_ms()
    runs = [page.evaluate(script, argument) for argument in arguments[1:]]
    gaps = [gap for run in runs for gap in run["gaps"]]
    work_ms = (busy_ms() - before) / len(gaps)
    figures = (
        f"{len(gaps)} frames, work {work_ms:.1f} ms a frame, "
        f"between frames {statistics.median(gaps):.1f} ms (median) "
        f"and {statistics.quantiles(gaps, n=20)[-1]:.1f} ms (95th percentile)"
    )
    return runs, figures, work_ms


def replays(browser: Browser, server: Server) -> Iterator[tuple[str, float]]:
    match = StagedMatch(server, plain(RULESET.to_position(stage(BATTLE, seed=1))), turns=1)
    match.passes(0)
    match.passes(1)
    sides = match.shared_replays()
    for window in WINDOWS:
        for side, url in zip(("no fog", "one side"), sides, strict=False):
            page = open_page(browser, url, window)
            runs, figures, work_ms = timed(page, _PLAY, [None] * (1 + BATTLE.runs))
            page.close()
            counts = [count for run in runs for count in run["counts"]]
            units = f"{min(counts)}–{max(counts)} units on screen"
            yield f"{window}, {side}: {units}, {figures}", work_ms


def painting(browser: Browser, server: Server) -> Iterator[tuple[str, float]]:
    for window, (view, cell_px) in product(WINDOWS, {"whole map": 0, "close up": 32}.items()):
        page = open_page(browser, f"{server.url}/editor/", window)
        editor = EditorPage.new(page, "map", 120, "A generated map")
        page.get_by_label("Symmetry").select_option("both")
        editor.tool("5")
        rows = editor.rows()
        strokes = [{"cellPx": cell_px, "stroke": stroke} for stroke in range(1 + STROKES)]
        _, figures, work_ms = timed(page, _PAINT, strokes)
        changed = sum(map(ne, "".join(rows), "".join(editor.rows())))
        assert changed, "the strokes painted nothing"
        page.close()
        yield f"{window}, painting the {view}: {changed} cells changed, {figures}", work_ms


def main() -> int:
    parts = {"replay": replays, "editor": painting}
    slowest_ms = 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        program = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        browser = playwright.chromium.launch(executable_path=program)
        for name in sys.argv[1:] or parts:
            for line, work_ms in parts[name](browser, server):
                print(line, flush=True)
                slowest_ms = max(slowest_ms, work_ms)
    return int(slowest_ms > BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
