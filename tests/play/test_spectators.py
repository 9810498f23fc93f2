import pytest
from django.test import Client

from game.games import GAMES, ruleset_for
from game.games.boards import board_for
from tests.players import Tab, text_of

READS = ("", "status/", "scene/", "panels/all/", "replays/1/", "table/")


@pytest.mark.parametrize(("visitor", "spectators"), [("Eve", True), ("Ann", False)])
def test_a_spectator_or_unseated_organizer_sees_only_what_is_public(
    organized, log_in, worker, visitor, spectators
):
    match, ben, cat = organized("Ben", "Cat", spectators=spectators, turns=2)
    ben.edit(note="ben-played")
    ben.send()
    cat.send()
    worker.run_all()
    ben.refresh().edit(note="ben-drafted")
    tab = Tab(log_in(visitor), ben.url)
    answers = [tab.get(route) for route in READS]
    assert {answer.status_code for answer in answers} == {200}
    for hidden in ("secret-", "ben-", str(match.seed), str(match.watch_key), "Resign?"):
        assert not any(hidden in text_of(answer) for answer in answers)
    assert any("Chat" in text_of(answer) for answer in answers) == (visitor == "Ann")
    for route in ("draft/", "send/", "resign/", "skip/", "claim/"):
        assert tab.post(route).status_code == 404
    assert Client().get(ben.url).status_code == 302

    ben.send()
    cat.refresh().send()
    worker.run_all()
    assert f"/watch/{match.watch_key}/" in tab.refresh().text


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_watched_and_cut_short(organized, log_in, game):
    people = ["Ann", "Ben", "Cat", "Dee"][: max(2, ruleset_for(game).seats.start)]
    match, ann, *_ = organized(*people, game=game, spectators=True)
    eve = Tab(log_in("Eve"), ann.url)
    routes = ["", "scene/", "table/", *(f"panels/{name}/" for name in board_for(game).panels)]
    assert {eve.get(route).status_code for route in routes} == {200}
    ann.post("end/")
    assert "Final leaderboard</h2>" in text_of(ann.get())
    assert eve.client.get(f"/watch/{match.watch_key}/", follow=True).status_code == 200
