"""Starting and ending a guided match."""

from uuid import uuid4

from django.test import Client

from game.matches.models import Match
from tests.players import Tab, text_of


def test_a_visitor_starts_one_tutorial_in_a_click_or_a_double_click(platform):
    client, ticket = Client(), uuid4()
    for page in ("/", "/lobby/"):
        assert 'action="/learn/kisarra/"' in text_of(client.get(page))
    urls = {client.post("/learn/kisarra/", {"ticket": ticket}).url for _ in range(2)}
    match = Match.objects.get()
    assert urls == {match.get_absolute_url()}
    assert match.seats.get(number=0).user.is_guest
    assert "Put a Harvester to work" in text_of(client.get(f"{urls.pop()}panels/lesson/"))


def test_only_a_post_starts_one_and_only_for_a_game_that_has_it(platform):
    assert Client().get("/learn/kisarra/").status_code == 405
    assert Client(enforce_csrf_checks=True).post("/learn/kisarra/").status_code == 403
    for game in ("sealed_bids", "chess"):
        assert Client().post(f"/learn/{game}/").status_code == 404
    assert not Match.objects.exists()


def test_a_tutorial_left_to_run_out_still_ends_with_an_invitation(log_in, worker):
    client = log_in("Ann")
    ann = Tab(client, client.post("/learn/kisarra/").url)
    for _ in range(Match.objects.get().settings["turns"]):
        ann.refresh().send()
        worker.run_all()
    assert "Play a real match" in ann.refresh().text


def test_a_real_match_has_no_lesson(start_match):
    _, ann, _ = start_match("Ann", "Ben", game="kisarra")
    panel = ann.get("panels/lesson/")
    assert (panel.status_code, text_of(panel).strip()) == (200, "")
