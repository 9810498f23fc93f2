"""Backups made by released versions. Each must open and play on, and none may be made again."""

import gzip
import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.server import KISARRA, ROOT

SAMPLES = sorted(Path(__file__).parent.glob("*.backup"))
EXPECTED = {
    "1-kisarra": ["kisarra"],
    "2-five-games": ["flanks", "hotciv", "kisarra", "shapes", "starfall"],
    "3-facts": ["flanks", "hotciv", "kisarra", "shapes", "starfall"],
    "4-clubs": ["flanks", "hotciv", "kisarra", "shapes", "starfall"],
}
VISIT = "from tests.stored.visit import visit; visit()"
STORED_SENTENCES = {
    "1-kisarra": [],
    "2-five-games": [
        "moment, text FROM news_item",
        "reason FROM progression_entry",
        "note, rating_note FROM progression_reward",
    ],
}


def sentences_in(sample, folder):
    """A release that stores facts has beside its backup the sentences that it made of them."""
    if sample.stem not in STORED_SENTENCES:
        return json.loads(sample.with_suffix(".json").read_text())
    (plain := folder / "plain").write_bytes(gzip.decompress(sample.read_bytes()))
    with closing(sqlite3.connect(plain)) as database:
        return [
            sentence
            for query in STORED_SENTENCES[sample.stem]
            for row in database.execute(f"SELECT {query} ORDER BY id")
            for sentence in row
        ]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_released_site_is_restored_and_every_match_opens_and_plays_on(sample, tmp_path, new_site):
    new_site(tmp_path)
    for command in (["restore", sample], ["shell", "--no-imports", "-c", VISIT]):
        done = subprocess.run(
            [*KISARRA, *command, "--data-dir", tmp_path],
            env=os.environ | {"DATABASE_URL": ""},
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stderr) == (0, "")
    sentences, games = done.stdout.splitlines()
    assert json.loads(sentences) == sentences_in(sample, tmp_path)
    assert games.split() == EXPECTED[sample.stem]
