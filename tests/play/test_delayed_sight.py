"""A table that shows its spectators everything, some turns late."""

import re

import pytest

from game.accounts import tokens
from game.engine import codec
from game.games import ruleset_for
from game.games.boards import board_for
from game.lobby.models import Table
from game.matches import selectors
from game.matches.house_rules import HouseRules
from tests.players import Tab, text_of
from tests.sealed_bids import ruleset as sealed_bids

LATE = HouseRules(spectators=True, spectator_delay=2)
NEW_TABLE = "/tables/new/?game=sealed_bids"


def play_turn(worker, *tabs):
    for tab in tabs:
        tab.refresh().send()
    worker.run_all()


def bearer(client):
    return {"Authorization": f"Bearer {tokens.issue(client.user, 'Test')}"}


def test_pages_and_the_api_show_the_same_old_step_and_nothing_newer(start_match, worker, log_in):
    match, ann, ben = start_match("Ann", "Ben", rules=LATE, turns=5)
    secrets = codec.unpack(match.steps.get().state, sealed_bids.State).secrets
    eve = log_in("Eve")
    tab, api, headers = Tab(eve, ann.url), f"/api/v1/matches/{match.pk}", bearer(eve)
    versions = []
    for played, shown in enumerate([None, None, 0, 1, 2, 5]):
        scene, told = tab.get("scene/").json(), eve.get(f"{api}/view", headers=headers).json()
        assert scene["view"] == told["view"]
        assert told["view"]["secret"] == ("" if shown is None else " ".join(secrets))
        assert told["view"]["turn"] == told["step"] == tab.refresh().step == (shown or 0) + 1
        for step in range(1, 6):
            answers = tab.get(f"replays/{step}/"), eve.get(f"{api}/reports/{step}", headers=headers)
            assert {each.status_code for each in answers} == {200 if step <= (shown or 0) else 404}
            assert all(("record" in text_of(each)) == (each.status_code == 200) for each in answers)
        assert secrets[1] not in text_of(ann.get("scene/"))
        versions.append(re.search(r'data-board-version="(.*?)"', tab.text)[1])
        if played < 5:
            play_turn(worker, ann, ben)
    # The fog lifts with no new step, and the page still has to draw its board again.
    assert versions[1] != versions[2]


def test_the_news_waits_for_the_spectator_and_tells_the_players_no_secret(
    start_match, worker, log_in
):
    match, ann, ben, cat = start_match("Ann", "Ben", "Cat", rules=LATE, turns=9)
    cat.edit(resign="1")
    play_turn(worker, ann, ben, cat)
    feed = f"/news/{match.pk}/"
    assert "has left" in text_of(ann.client.get(feed))
    for _ in range(2):
        assert "has left" not in text_of(log_in("Eve").get(feed))
        play_turn(worker, ann, ben)
    assert "has left" in text_of(log_in("Eve").get(feed))
    match.refresh_from_db()
    assert selectors.common_view(match, 1).secret == selectors.common_report(match, 1).secret == ""


def test_a_turn_of_two_steps_is_still_a_whole_turn_late(start_match, worker):
    match, ann = start_match("Ann", "hard", game="flanks", rules=LATE, turns=10)
    while not match.is_over:
        if selectors.is_revealed(match):
            now = selectors.common_view(match, match.step - 1).turn
            assert selectors.public_view(match).turn <= now - 2
        play_turn(worker, ann)
        match.refresh_from_db()
    assert selectors.public_view(match).hidden == []


def test_every_player_is_shown_the_choice_and_a_rematch_keeps_it(log_in, worker):
    ann, ben = log_in("Ann"), log_in("Ben")
    url = ann.post(NEW_TABLE, {"seats": 2, "spectators": "on", "spectator_delay": 3}).url
    assert "Everything, 3 turns late" in text_of(ben.get(url))
    assert "Spectators see all" in text_of(ben.get("/lobby/"))
    ben.post(f"{url}join/")
    ann.post(f"{url}start/")
    match = Table.objects.get().match
    tab = Tab(ben, match.get_absolute_url())
    assert "Spectators of this match see everything, 3 turns late." in tab.text
    assert "Everything, 3 turns late" in text_of(tab.get("table/"))
    tab.post("resign/")
    rematch = ann.post(f"/tables/rematch/{match.pk}/").url
    assert "Everything, 3 turns late" in text_of(ben.get(rematch))


def test_it_is_off_unless_chosen(log_in):
    log_in("Ann").post(NEW_TABLE, {"seats": 2, "spectators": "on"})
    assert Table.objects.get().spectator_delay == 0
    assert "spectator_delay" not in text_of(log_in("Ann").get("/tables/new/?game=shapes"))


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"rated": True}, "A rated match hides its fog"),
        ({"spectators": False}, "allow spectators too"),
        ({"game": "shapes"}, "has no fog"),
        ({"game": "flanks", "settings": {"clouds": 0}}, "has no fog"),
        ({"spectator_delay": 1}, "choose from 0, 2, 3, 5, 10"),
    ],
)
def test_a_table_that_cannot_have_it_is_refused(log_in, asked, cause):
    ann = log_in("Ann")
    body = {"game": "kisarra", "spectators": True, "spectator_delay": 3} | asked
    answer = ann.post("/api/v1/tables", body, "application/json", headers=bearer(ann))
    assert cause in answer.json()["cause"]
    assert not Table.objects.exists()


@pytest.mark.parametrize("game", ["kisarra", "starfall", "flanks"])
def test_every_board_with_fog_draws_for_such_a_spectator(start_match, worker, log_in, game):
    _, ann, ben = start_match("Ann", "Ben", game=game, rules=LATE)
    for _ in range(2 * ruleset_for(game).most_steps_in_a_turn + 1):
        play_turn(worker, ann, ben)
    tab = Tab(log_in("Eve"), ann.url)
    routes = ["", "scene/", "replays/1/", *(f"panels/{name}/" for name in board_for(game).panels)]
    assert {tab.get(route).status_code for route in routes} == {200}
    assert "You see everything, 2 turns late." in tab.text
    assert tab.get("replays/2/").status_code == 404
