"""The shared replay: everything for whoever has the link, and nothing before the end."""

from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from game.engine import codec
from game.games.boards import board_for
from game.matches import selectors
from game.matches.models import Match
from tests.players import text_of
from tests.sealed_bids import ruleset as sealed_bids

OF_A_SIDE = ("", "scene/", "panels/all/", "replays/1/")
ROUTES = ("", "map/", *(f"{side}/{route}" for side in ("all", 0, 1) for route in OF_A_SIDE))


def play_turn(worker, *tabs):
    for tab in tabs:
        tab.refresh().send()
    worker.run_all()


@pytest.fixture
def last_turn(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben", turns=2)
    play_turn(worker, ann, ben)
    match.refresh_from_db()
    return match, f"/watch/{match.watch_key}/", ann, ben


@pytest.fixture
def finished(last_turn, worker):
    play_turn(worker, *last_turn[2:])
    return last_turn


@pytest.mark.parametrize("status", [Match.Status.RUNNING, Match.Status.PAUSED])
def test_nobody_watches_before_the_end_even_with_the_link(last_turn, log_in, status):
    _, link, ann, _ = last_turn
    Match.objects.update(status=status)
    for client in (Client(), ann.client, log_in("Root", is_staff=True, is_superuser=True)):
        assert {client.get(link + route).status_code for route in ROUTES} == {404}


def test_the_selectors_refuse_a_running_match_too(last_turn):
    with pytest.raises(PermissionDenied):
        selectors.final_view(last_turn[0], None, 0)
    with pytest.raises(PermissionDenied):
        selectors.final_report(last_turn[0], None, 1)


def test_the_leaderboard_links_to_a_replay_that_needs_no_account(finished):
    _, link, ann, _ = finished
    assert f'href="{link}"' in ann.refresh().text
    page = Client().get(link, follow=True)
    assert page.redirect_chain == [(f"{link}all/", 302)]
    for expected in (f'value="http://testserver{link}all/"', f'href="{link}1/"', "No fog"):
        assert expected in text_of(page)
    assert page.context["viewpoint"].reviewing
    assert "You win" not in text_of(page)


def test_each_side_shows_what_it_knew_and_no_fog_shows_all(finished):
    match, link, _, _ = finished
    secrets = codec.unpack(match.steps.get(number=0).state, sealed_bids.State).secrets
    for side, known in (("0", secrets[:1]), ("1", secrets[1:]), ("all", secrets)):
        for route in OF_A_SIDE:
            text = text_of(Client().get(f"{link}{side}/{route}"))
            assert [secret for secret in secrets if secret in text] == known
        scene = Client().get(f"{link}{side}/scene/").json()
        assert (scene["draft"], scene["editable"]) == (None, False)
    assert Client().get(f"{link}all/replays/2/").json()["secret"].startswith("record")


def test_only_the_link_leads_there_and_it_changes_nothing(finished):
    match, link, _, _ = finished
    wrong = [f"/watch/{match.pk}/", f"/watch/{uuid4()}/all/"]
    wrong += [link + route for route in ("2/", "map/", "all/panels/state/", "0/replays/3/")]
    wrong += [f"{link}all/replays/{step}/" for step in (0, 3, 10**30)]
    assert {Client().get(url).status_code for url in wrong} == {404}
    assert {Client().post(link + route).status_code for route in ROUTES} == {405}
    assert str(match.watch_key) not in text_of(Client().get("/lobby/"))


def test_kisarra_draws_every_panel_from_every_side(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben", game="kisarra", turns=1)
    play_turn(worker, ann, ben)
    link = f"/watch/{match.watch_key}/"
    routes = ["", "scene/", "replays/1/"]
    routes += [f"panels/{name}/" for name in board_for("kisarra").panels]
    for side in ("all", 0, 1):
        assert {Client().get(f"{link}{side}/{route}").status_code for route in routes} == {200}
    assert "?" in "".join(Client().get(f"{link}0/replays/1/").json()["map"])
    assert "?" not in "".join(Client().get(f"{link}all/replays/1/").json()["map"])


@pytest.mark.parametrize(("at", "turn"), [("0", 1), ("1", 2), ("99", 3), ("-1", 3), ("²", 3)])
def test_a_replay_shows_the_view_after_any_step(start_match, worker, client, at, turn):
    [match] = start_match("easy", "hard", turns=2)
    worker.run_all()
    scene = client.get(f"/watch/{match.watch_key}/0/scene/", {"at": at}).json()
    assert scene["view"]["turn"] == turn


def test_a_player_withdraws_a_shared_link_unless_the_table_was_public(start_match, client):
    match, ann, ben = start_match("Ann", "Ben")
    ann.post("resign/")
    shared = f"/watch/{match.watch_key}/"
    assert client.get(shared).status_code == 302
    assert b"Withdraw the shared link" in ben.get("table/").content

    assert ben.post("withdraw-link/").status_code == 200

    match.refresh_from_db()
    assert client.get(shared).status_code == 404
    assert f"/watch/{match.watch_key}/" in ann.refresh().text
    match.listed = True
    match.save()
    assert ben.post("withdraw-link/").status_code == 409
