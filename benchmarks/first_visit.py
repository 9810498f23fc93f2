"""What a newcomer downloads for the home page and Play now: `python -m benchmarks.first_visit`.

Exits 1 past 250 KiB, or if any script is found only once another has arrived.
"""

import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.server import Server

MOST_KIB = 250
# The browser counts 300 bytes for each answer's headers.
FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .map(({ name, transferSize }) => [name, transferSize])"""
NAMED = """[...document.querySelectorAll("script[src], link[rel=modulepreload]")]
  .map((tag) => tag.src ?? tag.href)"""


def main() -> int:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    sizes: Counter[str] = Counter()
    chained: set[str] = set()
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=chromium).new_page()

        def note() -> None:
            page.wait_for_load_state("networkidle")
            fetched = [(name, size) for name, size in page.evaluate(FETCHED) if size]
            for name, size in fetched:
                sizes[name] += size
            scripts = {name for name, _ in fetched if name.endswith(".js")}
            chained.update(scripts - set(page.evaluate(NAMED)))

        page.goto(server.url)
        note()
        page.get_by_role("button", name="Play now").click()
        page.wait_for_url("**/matches/**")
        note()
    kinds: Counter[str] = Counter()
    for name, size in sizes.items():
        kinds[Path(name).suffix if "/static/" in name else "pages"] += size
    print(f"{len(sizes)} requests, {sizes.total() / 1024:.0f} KiB")
    print(", ".join(f"{kind} {size / 1024:.0f}" for kind, size in kinds.most_common()))
    print(f"{len(chained)} scripts wait for another", *sorted(chained), sep="\n")
    return int(sizes.total() > MOST_KIB * 1024 or bool(chained))


if __name__ == "__main__":
    sys.exit(main())
