"""`kisarra backup` and `kisarra restore` on SQLite."""

import gzip
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from game.engine.errors import InputError
from kisarra_site.backups import archive
from tests.server import KISARRA, ROOT

SAMPLE = ROOT / "tests/stored/1-kisarra.backup"


def kisarra(folder, *arguments):
    return subprocess.run(
        [*KISARRA, *arguments, "--data-dir", folder], capture_output=True, text=True
    )


def test_a_backup_takes_what_is_committed_and_a_restore_overwrites_only_when_told(tmp_path):
    site, backup = tmp_path / "my site", tmp_path / "砂漠 1.backup"
    assert "Restored 2 accounts and 2 matches" in kisarra(site, "restore", SAMPLE).stdout
    with closing(sqlite3.connect(site / "kisarra.sqlite3")) as playing:
        playing.execute("UPDATE matches_match SET typed_name = 'Not yet committed'")
        assert kisarra(site, "backup", backup).returncode == 0
        playing.commit()
        assert backup.stat().st_mode & 0o077 == 0

        def names():
            return {name for (name,) in playing.execute("SELECT typed_name FROM matches_match")}

        refused = kisarra(site, "restore", backup)
        assert (refused.returncode, names()) == (2, {"Not yet committed"})
        assert "--replace" in refused.stderr
        assert kisarra(site, "restore", backup, "--replace").returncode == 0
        assert names() == {"Running", "Finished"}


def test_a_folder_with_no_site_has_nothing_to_back_up(tmp_path):
    refused = kisarra(tmp_path, "backup", tmp_path / "empty.backup")
    assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "there is no site" in refused.stderr


@pytest.mark.parametrize(
    "data", [b"", b"hello", gzip.compress(b"hello"), SAMPLE.read_bytes()[:5000]], ids=len
)
def test_a_damaged_backup_is_refused_before_anything_changes(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match="not a Kisarra backup, or it is damaged"):
        archive.read(tmp_path / "file", replace=True)


def test_a_later_releases_backup_is_refused(tmp_path):
    file = tmp_path / "file"
    file.write_bytes(gzip.decompress(SAMPLE.read_bytes()))
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE django_migrations SET name = '9999_future' WHERE id = 1")
    file.write_bytes(gzip.compress(file.read_bytes()))
    with pytest.raises(InputError, match="a later release"):
        archive.read(file, replace=True)


@pytest.mark.parametrize("table", ["matches_step", "accounts_user", "django_session"])
def test_a_damaged_page_inside_a_sound_gzip_is_blamed_on_the_backup(tmp_path, table):
    file = tmp_path / "file"
    file.write_bytes(data := bytearray(gzip.decompress(SAMPLE.read_bytes())))
    with closing(sqlite3.connect(file)) as database:
        [size] = database.execute("PRAGMA page_size").fetchone()
        [page] = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    data[(page - 1) * size : page * size] = b"\xff" * size
    file.write_bytes(gzip.compress(data))
    with pytest.raises(InputError, match="it is damaged"):
        archive.read(file, replace=True)


def test_a_backup_is_not_left_inside_a_container(monkeypatch):
    assert f"ENV {archive.IN_CONTAINER}=1" in (ROOT / "Containerfile").read_text()
    monkeypatch.setenv(archive.IN_CONTAINER, "1")
    monkeypatch.setattr(archive, "_packed", None)
    with pytest.raises(InputError, match=r"lost with this container.*backup - > FILE"):
        archive.write(Path("/site.backup"))


def test_a_backup_goes_through_pipes_and_carries_waiting_mail(tmp_path, new_site):
    def piped(command, folder, data):
        arguments = [*KISARRA, command, "-", "--data-dir", folder]
        return subprocess.run(arguments, input=data, capture_output=True, check=True).stdout

    def letters(folder):
        with closing(sqlite3.connect(folder / "kisarra.sqlite3")) as database:
            return database.execute("SELECT * FROM mail_letter").fetchall()

    old, new = new_site(tmp_path / "old"), new_site(tmp_path / "new")
    seeding = (
        "from datetime import timedelta; from game.accounts.models import User;"
        "from game.mail.services import post; from kisarra_site.celery import app;"
        "app.send_task = lambda *task, **details: None;"
        "post(User.objects.create(username='Ann').pk, 'a@example.com', 'Hi', 'Words', timedelta(1))"
    )
    assert kisarra(old, "shell", "--no-imports", "-c", seeding).returncode == 0
    assert b"Restored 1 accounts" in piped("restore", new, piped("backup", old, b""))
    assert letters(new) == letters(old) != []
