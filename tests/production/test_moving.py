"""A site moves from SQLite to PostgreSQL and back, whole."""

import gzip
import os
import sqlite3
import subprocess
from contextlib import closing

from tests.production.cluster import Cluster
from tests.server import KISARRA, ROOT

SAMPLE = max((ROOT / "tests/stored").glob("*.backup"))


def contents(backup):
    plain = backup.with_suffix(".sqlite3")
    plain.write_bytes(gzip.decompress(backup.read_bytes()))
    with closing(sqlite3.connect(plain)) as database:
        tables = {name for (name,) in database.execute("SELECT tbl_name FROM sqlite_master")}
        return {
            table: sorted(map(comparable, database.execute(f"SELECT * FROM {table}")))
            for table in tables - {"django_migrations", "sqlite_sequence"}
        }


def comparable(row):
    """PostgreSQL puts a JSON object's keys in an order of its own."""
    return repr([sorted(each) if str(each).startswith('{"') else each for each in row])


def test_every_row_survives_the_journey_and_new_ones_can_be_added(tmp_path, postgres, redis):
    before, after, folder = tmp_path / "before.backup", tmp_path / "after.backup", tmp_path / "old"
    embedded = os.environ | {"DATABASE_URL": ""}
    for command in (["restore", SAMPLE], ["backup", before]):
        subprocess.run([*KISARRA, *command, "--data-dir", folder], env=embedded, check=True)
    site = Cluster(tmp_path, postgres, redis)
    site.variables["SECRET_KEY"] = (folder / "secret-key").read_text()
    assert site.kisarra("restore", before).stderr == ""
    site.kisarra("backup", after)
    old = contents(before)
    assert contents(after) == old
    assert old["matches_step"]
    [(highest,)] = site.rows("SELECT max(id) FROM matches_step")
    assert site.rows("SELECT nextval('matches_step_id_seq')") == [(highest + 1,)]
