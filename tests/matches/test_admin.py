import pytest

from tests import sealed_bids
from tests.players import text_of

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
    assert '<link rel="icon" href="/static/site/logo.svg"' in index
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
    assert "sealed_bids.py" in page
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
