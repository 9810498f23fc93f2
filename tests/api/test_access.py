"""What each kind of caller may learn. `access_table.py` has every route's answers."""

from uuid import uuid4

from django.test import Client

from game.api.openapi import document
from game.engine import codec
from game.matches import selectors
from game.matches.house_rules import HouseRules
from tests.api.programs import accepted, refusal
from tests.sealed_bids import ruleset as sealed_bids

# The status for a stranger, a spectator and a player.
MATCH_ROUTES = {
    ("GET", "/matches/{match_id}"): (404, 200, 200),
    ("GET", "/matches/{match_id}/view"): (404, 200, 200),
    ("GET", "/matches/{match_id}/reports/{step}"): (404, 200, 200),
    ("GET", "/matches/{match_id}/scenario"): (404, 409, 409),
    ("GET", "/matches/{match_id}/debrief"): (404, 409, 409),
    ("PUT", "/matches/{match_id}/orders/{step}"): (404, 403, 200),
    ("POST", "/matches/{match_id}/return"): (404, 403, 200),
    ("POST", "/matches/{match_id}/resign"): (404, 403, 200),
}
# The status for a stranger to a table by invitation, for someone invited, and for the host.
TABLE_ROUTES = {
    ("GET", "/tables/{table_id}"): (404, 200, 200),
    ("POST", "/tables/{table_id}/bots"): (404, 403, 200),
    ("POST", "/tables/{table_id}/join"): (404, 200, 200),
    ("POST", "/tables/{table_id}/start"): (404, 403, 200),
    ("POST", "/tables/{table_id}/leave"): (404, 409, 409),
}


def test_no_route_opens_to_a_session_or_to_nobody(duel, log_in):
    match, *_ = duel
    routes = {
        (method.upper(), path.removeprefix("/api/v1"))
        for path, operations in document()["paths"].items()
        for method in operations
    }
    assert routes > {*MATCH_ROUTES, *TABLE_ROUTES}
    for browser in (Client(), log_in("Ann")):
        for method, path in routes:
            url = "/api/v1" + path.format(
                match_id=match.pk, table_id=uuid4(), competition_id=uuid4(), step=1
            )
            assert refusal(browser.generic(method, url))[:2] == (401, "unauthorized")


def test_a_match_shows_each_caller_only_their_own_secrets(start_match, program, worker):
    match, *_ = start_match("Ann", "Ben", "Cy", rules=HouseRules(spectators=True))
    closed, *_ = start_match("Ann", "Ben")
    ann, ben, cy, eve = map(program, ("Ann", "Ben", "Cy", "Eve"))
    for player in (ann, ben, cy):
        accepted(player.send(match, 1, {"note": f"plan of {player.user}"}))
    worker.run_all()
    accepted(ben.send(match, 2, {"note": "plan of Ben"}))
    state = codec.unpack(selectors.stored_state(match, 1), sealed_bids.State)
    own = [state.secrets[0], "plan of Ann"]
    secrets = [*own, *state.secrets[1:], "plan of Ben", "plan of Cy", "record", str(match.seed)]
    callers = [(eve, closed, []), (eve, match, []), (ann, match, own)]
    for column, (caller, target, known) in enumerate(callers):
        learned = str(caller.get("/matches"))
        for (method, path), statuses in MATCH_ROUTES.items():
            route = path.format(match_id=target.pk, step=2 if method == "PUT" else 1)
            response = caller.call(method, route, {} if method == "PUT" else None)
            assert response.status_code == statuses[column], (route, response.content)
            learned += response.content.decode()
        assert [secret for secret in secrets if secret in learned] == known


def test_a_table_by_invitation_is_run_by_its_host_and_hidden_from_strangers(program):
    ann, ben, eve = map(program, ("Ann", "Ben", "Eve"))
    table_id = ann.post("/tables", {"game": "sealed_bids", "seats": 3})["id"]
    ann.user.tables.update(visibility="invitation")
    ann.user.tables.get().invitations.create(user=ben.user)
    assert table_id not in str(eve.get("/tables"))
    assert [table["id"] for table in ben.get("/tables")["mine"]] == [table_id]
    for (method, path), statuses in TABLE_ROUTES.items():
        answers = [
            caller.call(method, path.format(table_id=table_id), {"seat": 2})
            for caller in (eve, ben, ann)
        ]
        assert tuple(answer.status_code for answer in answers) == statuses, path
