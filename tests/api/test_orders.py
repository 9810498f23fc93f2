import pytest

from game.api.routes import site
from game.matches.house_rules import HouseRules
from game.organizing import pace, seating
from tests.api.programs import accepted, refusal
from tests.players import at_once


def played(program, match, step):
    return program.get(f"/matches/{match.pk}/reports/{step}")["played"]


def test_orders_can_be_repeated_at_any_time_and_replaced_until_the_step_closes(duel, worker):
    match, ann, ben = duel
    assert accepted(ann.send(match, 1, {"bid": 2}))["my_turn"] is False
    accepted(ann.send(match, 1, {"bid": 3}))
    assert refusal(ann.send(match, 1, {"bid": 10})) == (422, "illegal_orders", "bid")
    accepted(ben.send(match, 1, {}))
    accepted(ann.send(match, 1, {"bid": 3}))
    assert refusal(ann.send(match, 1, {"bid": 4}))[:2] == (409, "conflict")
    worker.run_all()
    again = accepted(ann.send(match, 1, {"note": "", "bid": 3.0}))
    assert (again["step"], again["my_turn"]) == (2, True)
    for step in (0, 1, 3, 10**30):
        assert refusal(ann.send(match, step, {"bid": 4})) == (409, "wrong_step", "step")
    assert played(ann, match, 1)["bid"] == 3
    assert refusal(ann.call("GET", f"/matches/{match.pk}/reports/2"))[:2] == (404, "not_found")


@pytest.mark.usefixtures("sequential")
def test_an_action_sent_twice_at_once_is_played_once(duel, program):
    match, ann, ben = duel
    assert refusal(ben.send(match, 1, {"bid": 1}))[:2] == (409, "conflict")
    assert ben.get(f"/matches/{match.pk}/view")["default_orders"] is None
    twins = [lambda twin=twin: twin.send(match, 1, {"bid": 5}) for twin in (ann, program("Ann"))]
    assert [accepted(answer)["step"] for answer in at_once(*twins)] == [2, 2]
    seen = ann.get(f"/matches/{match.pk}/view")
    assert accepted(ann.send(match, seen["step"], seen["default_orders"]))["my_turn"] is False
    assert ben.get(f"/matches/{match.pk}")["my_turn"] is True


def test_a_program_that_was_late_is_told_and_can_return(start_match, program, worker):
    ann, ben = program("Ann"), program("Ben")
    match, *_ = start_match("Ann", "Ben", rules=HouseRules(organizer=ann.user))
    path = f"/matches/{match.pk}"
    pace.close_turn(match.pk, ann.user, 1)
    assert refusal(ben.send(match, 1, {}))[:2] == (409, "conflict")
    worker.run_all()
    seating.ask_bot_to_keep(match.pk, ann.user, 1)
    assert (ben.get(path)["away"], ben.get(path)["my_turn"]) == (True, False)
    assert ben.post(f"{path}/return")["my_turn"] is True
    ended = ben.post(f"{path}/resign")
    assert (ended["status"], [each["rank"] for each in ended["players"]]) == ("finished", [1, 2])
    assert ben.post(f"{path}/resign") == ended


def test_a_bad_body_is_refused_with_its_place(duel):
    match, ann, _ = duel
    for body, expected in [
        (b"", (400, "malformed_json", "body")),
        (b"{bid: 1}", (400, "malformed_json", "body")),
        (b'{"bid": NaN}', (400, "malformed_json", "body")),
        (b'{"bid": 1e999}', (400, "malformed_json", "bid")),
        (b'{"bid": -' + b"9" * 30 + b"}", (400, "malformed_json", "bid")),
        (b'{"bid": ' + b"9" * 5000 + b"}", (400, "malformed_json", "body")),
        (b'{"note": "\xe9"}', (400, "malformed_json", "body")),
        (b'{"note": "\\ud800"}', (400, "malformed_json", "note")),
        (b'{"\\u0000": 1}', (400, "malformed_json", "body")),
        (b"[" * 17 + b"]" * 17, (400, "malformed_json", "[0]" * 16)),
        (b"[" * 100_000, (400, "malformed_json", "body")),
        (b" " * (2**20 + 1), (413, "too_large", "body")),
        (b'{"bid": "high"}', (422, "malformed_orders", "bid")),
        (b"[]", (422, "malformed_orders", "body")),
    ]:
        assert refusal(ann.send(match, 1, body)) == expected
    assert ann.get(f"/matches/{match.pk}")["my_turn"] is True
    for encoding in ("utf-8-sig", "utf-16"):
        accepted(ann.send(match, 1, '{"note": "é🙂"}'.encode(encoding)))


def test_whatever_else_goes_wrong_is_json_too(duel, monkeypatch):
    match, ann, _ = duel
    assert refusal(ann.call("GET", "/matches/7")) == (404, "not_found", "path")
    assert refusal(ann.call("POST", "/openapi.json"))[:2] == (405, "method_not_allowed")
    assert refusal(ann.call("DELETE", "/me"))[:2] == (405, "method_not_allowed")
    assert refusal(ann.call("POST", "/tables", b"{")) == (400, "malformed_json", "body")
    assert refusal(ann.call("POST", "/tables", b" " * 20_000)) == (413, "too_large", "body")
    for wait in ("51", "-1", "nan", "soon"):
        response = ann.call("GET", f"/matches/{match.pk}?wait={wait}")
        assert refusal(response) == (422, "invalid_value", "wait")
    monkeypatch.setattr(site, "caller", None)
    ann.client.raise_request_exception = False
    assert refusal(ann.call("GET", "/me")) == (500, "server_error", "server")
