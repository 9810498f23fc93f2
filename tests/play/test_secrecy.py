"""Nothing hidden reaches a player."""

import re

import pytest

from game.engine import codec
from game.games.boards import board_for
from game.matches.services import starting
from tests.players import text_of
from tests.sealed_bids import ruleset as sealed_bids

READS = ("", "status/", "scene/", "panels/all/", "replays/1/", "table/")


@pytest.fixture
def second_turn(start_match, worker):
    """Ben has played one set of orders and drafted another."""
    match, ann, ben = start_match("Ann", "Ben")
    ben.edit(note="ben-played")
    ben.send()
    ann.send()
    worker.run_all()
    ben.refresh().edit(note="ben-drafted")
    secrets = codec.unpack(match.steps.get(number=0).state, sealed_bids.State).secrets
    return match, ann.refresh(), ben, [secrets[1], "ben-played", "ben-drafted"]


def test_no_page_partial_replay_or_error_shows_another_seats_secrets(second_turn, worker):
    match, ann, ben, hidden = second_turn
    assert all(secret in text_of(ben.get()) for secret in hidden)

    answers = [ann.get(f"{route}?seat=1&viewer=1") for route in READS]
    answers += [ann.get(route) for route in ("replays/0/", "replays/2/", "panels/state/")]
    forecasts = [tab.rehearse()["Location"] for tab in (ben, ann)]
    worker.run_all()
    answers += [ann.client.get(forecast) for forecast in forecasts]
    answers += [ann.undo(), ann.redo()]
    answers += [ann.edit(bid=99), ann.post("send/", step=1), ann.take_back(), ann.send()]
    ben.send()
    sealed_bids.faults.add("resolve")
    worker.run_all()
    answers += [ann.get(route) for route in READS]
    answers += [ann.client.get(page) for page in ("/", "/lobby/")]

    assert {answer.status_code for answer in answers} == {200, 404, 409, 422}
    for answer in answers:
        assert "no-store" in answer["Cache-Control"]
        for secret in [*hidden, str(match.seed), str(match.watch_key)]:
            assert secret not in text_of(answer)


def test_a_crash_shows_a_page_with_no_details(second_turn):
    _, ann, _, _ = second_turn
    ann.client.raise_request_exception = False
    crash = ann.edit(bid="not a number")
    assert crash.status_code == 500
    assert "Something broke" in text_of(crash)
    assert "ValueError" not in text_of(crash)


def test_naming_another_seat_changes_only_ones_own_orders(second_turn):
    _, ann, ben, _ = second_turn
    before = ben.get("scene/").json()
    assert ann.edit(note="from ann", seat=1).status_code == 200
    assert ann.post("send/", seat=1).status_code == 200
    assert ben.get("scene/").json() == before


def test_kisarra_looks_the_same_whatever_a_rival_does_out_of_sight(
    start_match, worker, monkeypatch
):
    monkeypatch.setattr(starting.secrets, "randbits", lambda bits: 1234567)
    routes = ["", "status/", "scene/", "replays/1/"]
    routes += [f"panels/{name}/" for name in board_for("kisarra").panels]

    def seen_by(tab, match):
        answers = [tab.get(route) for route in routes]
        assert {answer.status_code for answer in answers} == {200}
        answers.append(tab.refresh().edit(do="delete_zone", zone="Ambush"))
        pages = [text_of(answer).replace(str(match.pk), "") for answer in answers]
        return [re.sub(r'"csrfmiddlewaretoken" value="\w+"', "", page) for page in pages]

    def play(*edits):
        match, ann, ben = start_match("Ann", "Ben", game="kisarra")
        for edit in edits:
            assert ben.edit(**edit).status_code == 200, ben.text
        ann.send()
        ben.send()
        worker.run_all()
        return seen_by(ann, match), seen_by(ben, match)

    ann_with_idle_rival, idle_rival = play()
    ann_with_busy_rival, busy_rival = play(
        {"do": "draw_zone", "name": "Ambush", "corner": ["50,50", "90,50", "90,90"]},
        {"do": "research", "project": "brainstorm"},
    )
    assert busy_rival != idle_rival
    assert ann_with_busy_rival == ann_with_idle_rival
