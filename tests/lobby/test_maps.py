"""The host's choice of a map, and what the others may know of it."""

import json
from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from game.engine import codec
from game.engine.jsonfile import MIB
from game.games.kisarra.rules.state import State
from game.lobby.models import Table
from game.matches.models import Match
from game.matches.services import starting
from tests.players import Tab, text_of

TERRAIN = ["bssss", "ssmss", "smmms", "ssmss", "ssssb"]
POINTS = [0.0, 37.25, *[0.0] * 23]
CLEAN = {
    "version": 2,
    "size": 5,
    "terrain": TERRAIN,
    "betirium_content": POINTS,
    "betirium_regeneration_rate": POINTS,
}
READS = ("map/", "map/preview/")
WRITES = ("map/roll/", "map/upload/", "map/discard/")


class Sitter:
    def __init__(self, client, url):
        self.client, self.url = client, url

    def get(self, route=""):
        return self.client.get(self.url + route)

    def post(self, route, **fields):
        return self.client.post(self.url + route, fields, follow=True)

    def upload(self, content, name="valley.json"):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        return self.post("map/upload/", file=SimpleUploadedFile(name, data))


@pytest.fixture
def host(log_in):
    client = log_in("Ann")
    fields = {"name": 'Dunes "é"/..', "seats": 2, "settings-turns": 1}
    return Sitter(client, client.post("/tables/new/?game=kisarra", fields).url)


@pytest.fixture
def ben(host, log_in):
    ben = Sitter(log_in("Ben"), host.url)
    ben.post("join/")
    return ben


def stored_map():
    return Table.objects.get().map


def test_the_match_is_played_on_exactly_the_last_map_rolled(host, ben):
    host.post("map/roll/")
    first = stored_map()
    host.post("map/roll/")
    file = host.get("map/").json()
    assert first != file == stored_map()
    assert ElementTree.fromstring(host.get("map/preview/").content).tag.endswith("svg")
    host.post("start/")
    state = codec.unpack(Match.objects.get().steps.get().state, State)
    richness = state.settings.richness
    assert state.map == file["terrain"]
    assert state.deposits.amount == [points * richness for points in file["betirium_content"]]
    assert state.deposits.regeneration == [
        points * richness for points in file["betirium_regeneration_rate"]
    ]


def test_a_download_has_a_safe_name_and_uploads_as_the_same_map(host):
    host.post("map/roll/")
    rolled, download = stored_map(), host.get("map/")
    assert download["Content-Disposition"] == "attachment; filename*=utf-8''dunes-%C3%A9.map.json"
    host.post("map/discard/")
    assert stored_map() is None
    host.upload(download.content)
    assert stored_map() == rolled


def test_a_file_reads_the_same_however_it_was_saved(host):
    loud = CLEAN | {"terrain": [row.upper() for row in TERRAIN], "author": "<b>me</b>"}
    text = json.dumps(loud, indent=1).replace("\n", "\r\n")
    files = [text.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")]
    files.append({"version": 1, "size": 5, "terrain": TERRAIN, "betirium": POINTS})
    files.append(text.encode().ljust(2 * MIB))
    for file in files:
        host.post("map/discard/")
        host.upload(file)
        assert stored_map() == CLEAN


def test_a_wrong_file_is_refused_with_its_place_and_cause_and_the_old_map_stays(host):
    host.upload(CLEAN)
    wrong = {
        "terrain[1]: 'x' in column 2 is not": CLEAN | {"terrain": ["bssss", "ssxss", *TERRAIN[2:]]},
        "terrain[4]: the row has 2 cells": CLEAN | {"terrain": [*TERRAIN[:4], "sb"]},
        "2 players need 2 bases, and the map has 3": CLEAN | {"terrain": ["bsssb", *TERRAIN[1:]]},
        "betirium_content: has 1 numbers for 25 cells": CLEAN | {"betirium_content": [1]},
        "missing key `size`": {"version": 2},
        "is not b, m or s": CLEAN | {"terrain": ["bsss\ud800", *TERRAIN[1:]]},
        "the file is not JSON": b"{,",
        "the file is empty": b"",
        "the file is not UTF-8 or UTF-16 text": b"\x89PNG\r\n\x1a\n",
        "the file is larger than the limit of 2 MiB": b" " * (2 * MIB + 1),
    }
    for cause, file in wrong.items():
        answer = host.upload(file, name="<i>odd.json")
        assert cause in text_of(answer)
        assert b"&lt;i&gt;odd.json" in answer.content
        assert stored_map() == CLEAN
    assert "Choose a map file first." in text_of(host.post("map/upload/"))


def test_a_huge_file_is_refused_unread_and_other_routes_keep_the_smaller_limit(host):
    huge = host.upload(b" " * 3 * MIB)
    assert huge.status_code == 413
    assert "A file may hold at most 2.0" in text_of(huge)
    assert host.post("map/roll/", file=SimpleUploadedFile("a", b" " * MIB)).status_code == 413


def test_the_table_and_the_match_say_that_the_host_has_seen_the_map(host, ben):
    assert "Nobody has seen the map" in text_of(ben.get())
    host.post("map/roll/")
    assert "previewed the map and has seen all of it" in text_of(ben.get())
    host.upload(CLEAN)
    assert "uploaded the map and has seen all of it" in text_of(ben.get())
    host.post("start/")
    match = Match.objects.get()
    assert [seat.saw_map for seat in match.seats.all()] == [True, False]
    assert "saw the map" in Tab(ben.client, match.get_absolute_url()).text


def test_a_discarded_map_is_not_played(host, ben):
    host.upload(CLEAN)
    host.post("map/discard/")
    host.post("start/")
    match = Match.objects.get()
    assert match.settings["map"] is None
    assert not match.seats.filter(saw_map=True).exists()


def test_nobody_else_sees_or_changes_the_map_until_the_match_ends(host, ben, log_in, worker):
    host.upload(CLEAN)
    admin = log_in("Root", is_staff=True, is_superuser=True)
    others = [ben, Sitter(Client(), host.url), Sitter(admin, host.url)]
    signs = ["smmms", "37.25", "5 × 5", "map/preview"]
    shown_to_host = text_of(host.get()) + text_of(host.get("map/"))
    assert [sign for sign in signs if sign in shown_to_host] == signs

    def check_hidden(*pages):
        for other in others:
            assert {other.get(route).status_code for route in READS} <= {403, 404}
            for route in WRITES:
                other.post(route, file=SimpleUploadedFile("a", json.dumps(CLEAN).encode()))
            for page in ("/lobby/", host.url, *pages):
                text = text_of(other.client.get(page, follow=True))
                text += text_of(other.client.get(f"{page}?part=map", HTTP_HX_REQUEST="true"))
                assert [sign for sign in signs if sign in text] == []
        assert stored_map() == CLEAN

    check_hidden(f"/admin/lobby/table/{Table.objects.get().pk}/change/")
    host.post("start/")
    match = Match.objects.get()
    download = f"/watch/{match.watch_key}/map/"
    check_hidden(match.get_absolute_url(), f"/admin/matches/match/{match.pk}/change/", download)
    for sitter in (host, ben):
        Tab(sitter.client, match.get_absolute_url()).send()
    worker.run_all()
    assert Client().get(download).json() == CLEAN


def test_a_host_who_leaves_takes_the_map_away(host, ben):
    host.upload(CLEAN)
    host.post("leave/")
    assert stored_map() is None
    assert ben.get("map/").status_code == 404


def test_the_map_cannot_change_during_or_after_the_start(host, ben, monkeypatch):
    prepare = starting.prepare_opening

    def interrupted(*arguments):
        host.upload(CLEAN)
        return prepare(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(starting, "prepare_opening", interrupted)
        assert "The table changed" in text_of(host.post("start/"))
    assert not Match.objects.exists()
    host.post("start/")
    assert "already started" in text_of(host.post("map/roll/"))
    assert stored_map() == Match.objects.get().settings["map"] == CLEAN


def test_rolls_are_rate_limited(host, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"roll_map": {"user": "1/day"}}
    host.post("map/roll/")
    rolled = stored_map()
    assert "Wait a minute" in text_of(host.post("map/roll/"))
    assert stored_map() == rolled
