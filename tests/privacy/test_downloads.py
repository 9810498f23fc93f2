import json
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from game.privacy import downloads, json_stream, services
from game.privacy.models import Download, Piece
from tests.players import text_of
from tests.privacy.downloading import DOWNLOAD, FILE, downloaded, saved_file

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=10,
)


def later(**wait):
    return time_machine.travel(timezone.now() + timedelta(**wait))


@settings(derandomize=True, max_examples=50, deadline=None)
@given(JSON, st.lists(JSON, max_size=3))
def test_streamed_json_reads_back_as_what_was_written(value, items):
    text = b"".join(json_stream.written({"whole": value, "lazy": [iter(items)]}))
    assert json.loads(text) == {"whole": value, "lazy": [items]}


def test_a_worker_writes_one_file_at_a_time_for_its_owner_alone(log_in, worker, monkeypatch):
    monkeypatch.setattr(downloads, "PIECE_BYTES", 50)
    ann, ben = log_in("Жанна"), log_in("Ben")
    assert "being written" in text_of(ann.post(DOWNLOAD, follow=True))
    ann.post(DOWNLOAD)
    assert (Download.objects.count(), Piece.objects.count()) == (1, 0)
    assert ann.get(FILE).url == DOWNLOAD

    worker.run_all()
    assert "Save the file" in text_of(ann.get(DOWNLOAD))
    assert Piece.objects.count() > 3
    assert json.loads(saved_file(ann))["account"]["name"] == "Жанна"
    assert ben.get(FILE).url == DOWNLOAD
    assert "No file is waiting" in text_of(ben.get(DOWNLOAD))


def test_a_repeated_task_writes_nothing_twice_and_the_file_goes_after_a_day(log_in, worker):
    ann = log_in("Ann")
    text = downloaded(ann, worker)
    downloads.build(Download.objects.get().pk)
    assert saved_file(ann) == text
    with later(days=1):
        assert ann.get(FILE).url == DOWNLOAD
        downloads.sweep()
    assert not Piece.objects.exists()


@pytest.mark.parametrize("begun", [False, True])
def test_the_sweep_makes_up_for_a_lost_task_or_a_dead_worker(log_in, worker, begun):
    ann = log_in("Ann")
    download = Download.objects.create(user=ann.user, worked_at=timezone.now() if begun else None)
    if begun:
        download.pieces.create(data=b"half a file")
    with later(minutes=6):
        downloads.sweep()
        worker.run_all()
        assert json.loads(saved_file(ann))["account"]["name"] == "Ann"


def test_a_failure_is_told_and_can_be_tried_again(log_in, worker, monkeypatch):
    ann = log_in("Ann")
    with monkeypatch.context() as broken:
        broken.setattr("game.privacy.selectors.export_of", lambda user: 1 / 0)
        ann.post(DOWNLOAD)
        worker.run_all()
    assert "could not be written" in text_of(ann.get(DOWNLOAD))
    assert "Ann" in downloaded(ann, worker)


def test_a_deleted_name_leaves_the_files_that_wait_for_others(start_match, worker):
    _, ann, ben = start_match("Ann", "Benedict")
    downloaded(ben.client, worker)
    assert "Benedict" in downloaded(ann.client, worker)
    services.erase(ben.client.user)
    worker.run_all()
    assert "Benedict" not in saved_file(ann.client)
    assert Download.objects.get().user == ann.client.user
