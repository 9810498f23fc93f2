"""Several parts of a board in one answer, and those that are drawn once and kept."""

import html
import re
from dataclasses import replace

import pytest

from game.accounts.models import User
from game.boards import drawn
from game.games.boards import board_for
from game.matches import selectors

PARTS = ["panels/units/", "scene/", "panels/news/?turn=", "panels/status/"]
ZONE = {"do": "draw_zone", "name": "</template> & co", "corner": ["50,50", "90,50", "90,90"]}


def together(tab, *parts):
    return tab.client.get(f"{tab.url}parts/", {"part": parts})


def test_each_player_gets_just_what_the_parts_own_addresses_give(start_match):
    match, ann, ben = start_match("Ann", "Ben", game="kisarra")
    ann.edit(do="draw_zone", name="Lookout", corner=["50,50", "90,50", "90,90"])
    unit = next(iter(selectors.view_of(match.seats.get(number=0)).own_units))
    for tab in (ann, ben):
        parts = [*PARTS, f"panels/selection/?units={unit}"]
        answer = together(tab, *parts)
        assert answer.json() == [tab.get(part).content.decode() for part in parts]
        assert answer["Match-Moment"] == tab.get("scene/")["Match-Moment"]
        assert (b"Lookout" in answer.content) == (tab is ann)


@pytest.mark.parametrize(
    ("parts", "status"),
    [(["scene/", "panels/none/"], 404), (["replays/1/"], 404), (["scene/", "scene/?again"], 400)],
)
def test_an_unknown_or_repeated_part_is_refused(start_match, parts, status):
    _, ann = start_match("Ann", "easy")
    assert together(ann, *parts).status_code == status


def enclosed_in(answer):
    found = re.findall(r'<template data-part="(.*?)">(.*?)</template>', answer.text, re.DOTALL)
    return {address: html.unescape(text) for address, text in found}


def asked_singly(tab, parts):
    return {part: tab.get(part).text for part in parts}


def test_parts_come_with_the_page_with_a_change_and_with_a_new_turn(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben", game="kisarra")
    assert enclosed_in(ann.get()) == asked_singly(ann, board_for("kisarra").opening_parts)

    wanted = {"Match-Parts": " ".join([*PARTS, "panels/none/", "panels/square/?point=x"])}
    fields = ZONE | {"step": 1, "revision": 0}
    answer = ann.client.post(f"{ann.url}draft/", fields, headers=wanted)
    assert enclosed_in(answer) == asked_singly(ann, PARTS)
    assert ZONE["name"] in enclosed_in(answer)["scene/"]

    def status():
        return ann.client.get(f"{ann.url}status/", headers=wanted | {"Match-Step": "1"})

    ann.refresh().send()
    assert enclosed_in(status()) == {}
    ben.send()
    worker.run_all()
    assert enclosed_in(status()) == asked_singly(ann, PARTS)


def test_a_part_that_fails_spoils_no_change(start_match, monkeypatch, caplog):
    _, ann = start_match("Ann", "easy", game="kisarra")
    panels = board_for("kisarra").panels
    monkeypatch.setitem(panels, "units", replace(panels["units"], context=lambda *given: 1 / 0))
    fields, wanted = ZONE | {"step": 1, "revision": 0}, {"Match-Parts": "panels/units/ scene/"}
    answer = ann.client.post(f"{ann.url}draft/", fields, headers=wanted)
    assert (answer["Match-Moment"], list(enclosed_in(answer))) == ("1 1", ["scene/"])
    assert "ZeroDivisionError" in caplog.text


def test_what_was_kept_is_never_stale_nor_another_players(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben", game="kisarra")
    accounts = User.objects.filter(seats__match=match)
    changes = [
        lambda: ann.edit(**ZONE),
        ann.undo,
        ann.redo,
        lambda: accounts.filter(username="Ben").update(username="Benedict"),
        lambda: accounts.filter(username="Ann").update(chosen_language="es"),
        ann.send,
        ann.take_back,
        lambda: (ann.send(), ben.send(), worker.run_all()),
    ]
    before = [together(tab, *PARTS).json() for tab in (ann, ben)]
    for change in changes:
        change()
        kept = [together(tab, *PARTS).json() for tab in (ann, ben)]
        assert kept[0] != before[0]
        # The other way round, so that neither can be given what was drawn for the other.
        drawn.forget()
        before = [together(tab, *PARTS).json() for tab in (ben, ann)][::-1]
        assert kept == before
