"""Backups made by released versions. Each must open and play on, and none may be made again."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.server import KISARRA, ROOT

SAMPLES = sorted(Path(__file__).parent.glob("*.backup"))
EXPECTED = {
    "1-kisarra": ["kisarra"],
    "2-five-games": ["flanks", "hotciv", "kisarra", "shapes", "starfall"],
}
VISIT = "from tests.stored.visit import visit; visit()"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_released_site_is_restored_and_every_match_opens_and_plays_on(sample, tmp_path):
    for command in (["restore", sample], ["shell", "--no-imports", "-c", VISIT]):
        done = subprocess.run(
            [*KISARRA, *command, "--data-dir", tmp_path],
            env=os.environ | {"DATABASE_URL": ""},
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == EXPECTED[sample.stem]
