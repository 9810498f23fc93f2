"""A page that got no answer asks again under the same ticket, and the server takes it once."""

import pytest

from game.matches.models import Orders, Step
from tests.players import refusal_of

TICKET, OTHER = "0123456789abcdef", "f" * 16


def held():
    return list(Orders.objects.order_by("pk").values()), Step.objects.count()


def post_twice(tab, route, **fields):
    moment = {"step": tab.step, "revision": tab.revision}
    assert tab.post(route, ticket=TICKET, **fields).status_code == 200
    once = held()
    assert tab.post(route, ticket=TICKET, **moment, **fields).status_code == 200
    assert tab.post(route, ticket=OTHER, **moment, **fields).status_code == 409
    assert tab.post(route, **moment, **fields).status_code == 409
    assert held() == once


@pytest.mark.parametrize("route", ["draft/", "undo/", "redo/", "send/", "take-back/"])
def test_a_repeated_change_is_taken_once(start_match, route):
    _, ann, _ = start_match("Ann", "Ben")
    ann.edit(note="first")
    {"redo/": ann.undo, "take-back/": ann.send}.get(route, ann.refresh)()
    post_twice(ann, route, note="second")


@pytest.mark.parametrize("route", ["act/", "send/"])
def test_a_repeated_action_is_played_once(sequential, start_match, route):
    _, ann, _ = start_match("Ann", "Ben")
    post_twice(ann, route, bid=1)


def test_a_repeated_send_is_known_after_its_turn_has_been_played(start_match, worker):
    _, ann = start_match("Ann", "easy")
    ann.post("send/", ticket=TICKET)
    worker.run_all()
    assert ann.post("send/", ticket=TICKET, step=1, revision=0).status_code == 200
    assert (ann.step, ann.revision) == (2, 0)


def test_a_malformed_ticket_is_refused_by_name(start_match):
    _, ann = start_match("Ann", "easy")
    assert "ticket" in refusal_of(ann.post("send/", ticket="x" * 99))


def test_each_part_of_a_board_names_the_moment_that_it_shows(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    ann.edit(note="first")
    assert {ann.get(route)["Match-Moment"] for route in ("scene/", "status/", "")} == {"1 1"}
