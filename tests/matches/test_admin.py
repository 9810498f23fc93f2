import pytest
from django.templatetags.static import static

from game.matches.models import Match
from tests.players import text_of
from tests.sealed_bids import ruleset as sealed_bids

MATCHES = "/admin/matches/match/"


@pytest.fixture
def admin(log_in):
    return log_in("Root", is_staff=True, is_superuser=True)


def test_the_admin_lists_accounts_matches_and_tables(admin, start_match):
    _, ann = start_match("Ann", "easy")
    ann.client.post("/tables/new/", {"name": "Duel", "seats": 2})
    assert "Ann" in text_of(admin.get("/admin/accounts/user/?q=ann"))
    assert "Ann" in text_of(admin.get(f"/admin/accounts/user/{ann.client.user.pk}/change/"))
    assert "Test match" in text_of(admin.get(f"{MATCHES}?q=ann&status__exact=running"))
    assert "Duel" in text_of(admin.get("/admin/lobby/table/"))
    assert ann.client.get(MATCHES, follow=True).status_code == 403


def test_the_admin_has_the_site_icon_and_no_email_addresses(admin):
    index = admin.get("/admin/").content.decode()
    assert f'<link rel="icon" href="{static("site/logo.svg")}"' in index
    assert "Email addresses" not in index


def test_the_seed_shows_only_after_the_end(admin, start_match, worker):
    match, ann = start_match("Ann", "easy", turns=1)
    page = f"{MATCHES}{match.pk}/change/"
    assert str(match.seed) not in text_of(admin.get(page))
    for probe in (f"{MATCHES}?seed__gt=1", "/admin/accounts/user/?seats__match__seed__gt=1"):
        assert admin.get(probe).status_code == 400
    ann.send()
    worker.run_all()
    assert str(match.seed) in text_of(admin.get(page))


def test_a_failure_shows_its_place_but_no_state_and_can_be_retried(admin, start_match, worker):
    match, ann = start_match("Ann", "easy")
    ann.edit(note="ann-plans")
    ann.send()
    sealed_bids.faults.add("resolve")
    worker.run_all()
    page = text_of(admin.get(f"{MATCHES}{match.pk}/change/"))
    assert "RuntimeError" in page
    assert "sealed_bids/ruleset.py" in page
    assert "secret-" not in page
    assert "ann-plans" not in page

    sealed_bids.faults.clear()
    retry = {"action": "retry", "_selected_action": [match.pk]}
    assert "is running again" in text_of(admin.post(MATCHES, retry, follow=True))
    worker.run_all()
    assert ann.refresh().step == 2
    assert "is not paused" in text_of(admin.post(MATCHES, retry, follow=True))


def test_an_admin_cannot_edit_or_delete_a_match(admin, start_match):
    match, _ = start_match("Ann", "easy")
    for route in ("change", "delete"):
        assert admin.post(f"{MATCHES}{match.pk}/{route}/", {"post": "yes"}).status_code == 403


def test_stuck_turns_alert_the_admins_and_tell_the_players(admin, start_match, worker, time):
    failed, _ = start_match("Ann", "easy")
    sealed_bids.faults.add("bot")
    time.wait()
    sealed_bids.faults.clear()
    thinking, *_ = start_match("Ann", "Ben")
    overdue, ann, ben = start_match("Ann", "Ben")
    ann.send()
    ben.send()
    assert "overdue step" not in text_of(admin.get("/admin/"))
    time.traveller.shift(86_400)
    worker.queue.clear()

    index = text_of(admin.get("/admin/"))
    for alert in ("1 match has a failed step", "1 match has an overdue step", "last heard from"):
        assert alert in index
    for trouble, match, says in (("failed", failed, "IllegalOrders"), ("overdue", overdue, "")):
        listed = admin.get(f"{MATCHES}?trouble={trouble}")
        assert list(listed.context["cl"].result_list) == [match]
        assert f'"field-trouble">{says or trouble}' in text_of(listed)
    assert "The server is late" in ann.refresh().text

    admin.post(MATCHES, {"action": "retry", "_selected_action": [overdue.pk, thinking.pk]})
    worker.run_all()
    assert ann.refresh().step == 2


def test_an_admin_can_end_only_a_failed_match_and_is_asked_first(admin, organized, worker):
    failed, _ = organized("Ann", "easy", rated=True)
    sound, *_ = organized("Ann", "Ben")
    sealed_bids.faults.add("bot")
    worker.run_all()
    both = {"action": "give_up", "_selected_action": [failed.pk, sound.pk]}
    assert "cannot be undone" in text_of(admin.post(MATCHES, both))
    assert not Match.objects.exclude(cut_short="").exists()
    admin.post(MATCHES, both | {"sure": "yes"})
    ended = Match.objects.exclude(cut_short="").values_list("pk", "cut_short", "rated")
    assert list(ended) == [(failed.pk, "admin", False)]
