"""The browser's code, as far as it needs no browser."""

import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_scripts_pass_their_own_tests():
    node = shutil.which("node")
    assert node, "these tests need Node.js 18 or later"
    files = sorted((ROOT / "tests/scripts").glob("*.test.js"))
    command = [node, "--test", "--test-reporter=tap", *files]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"# pass (\d+)", done.stdout)[1]) > len(files)


def test_only_one_module_fetches():
    calls = re.compile(r"\bfetch\(|XMLHttpRequest|htmx\.ajax")
    scripts = [script for folder in ("static", "game") for script in (ROOT / folder).rglob("*.js")]
    fetching = [script for script in scripts if calls.search(script.read_text())]
    # The service worker only passes a page's own request on.
    assert sorted(fetching) == [ROOT / "static/devices/worker.js", ROOT / "static/site/requests.js"]
