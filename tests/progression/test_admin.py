from uuid import uuid4

import pytest
from django.contrib.auth.models import Permission

from game.privacy.services import erase
from game.progression.models import Entry, Rating, Reward, Wallet
from tests.players import text_of
from tests.progression.playing import RATED, SURRENDER, balance, grant, play

ADD = "/admin/progression/entry/add/"
LISTS = [
    *(f"/admin/progression/{model}/" for model in ("entry", "wallet", "reward", "rating")),
    *(f"/admin/news/{model}/" for model in ("item", "bulletin")),
]


@pytest.fixture
def admin(log_in):
    return log_in("Root", is_staff=True, is_superuser=True)


def form(**fields):
    return {"account": " aNN ", "amount": 7, "reason": "<i>Sorry</i>", "form_key": uuid4()} | fields


def test_a_grant_sent_twice_is_one_entry_whose_reason_the_player_reads(admin, log_in):
    ann, posted = log_in("Ann"), form()
    assert [admin.post(ADD, posted).status_code for _ in range(2)] == [302, 302]
    assert "already added" in text_of(admin.post(ADD, posted | {"amount": 8}))
    assert balance("Ann") == 7
    assert b"&lt;i&gt;Sorry" in ann.get("/store/").content
    admin.post(ADD, form(amount=-7))
    assert (balance("Ann"), Entry.objects.count()) == (0, 2)


def test_an_adjustment_that_makes_no_sense_is_refused_with_its_cause(admin):
    grant("Ann", 5)
    for fields, cause in [
        ({"amount": -6}, "The balance is 5, so 6 cannot be taken back"),
        ({"amount": 0}, "would change nothing"),
        ({"amount": 10**30}, "less than or equal to 1000000"),
        ({"reason": " "}, "required"),
        ({"account": "Nobody"}, "No account has this name"),
        ({"form_key": "x"}, "This form is damaged"),
    ]:
        assert cause in text_of(admin.post(ADD, form(**fields)))
    assert balance("Ann") == 5


def test_only_staff_with_the_right_can_grant(log_in):
    assert log_in("Ann").post(ADD, form()).status_code == 302
    assert log_in("Clerk", is_staff=True).post(ADD, form()).status_code == 403
    assert balance("Ann") == 0


def test_nothing_can_be_edited_or_deleted(admin, worker):
    play(worker, {"Ann": 2, "Bob": 1}, rules=RATED)
    for model in (Entry, Wallet, Reward, Rating):
        row, rows = model.objects.first(), f"/admin/progression/{model._meta.model_name}/"
        assert admin.get(f"{rows}{row.pk}/change/").status_code == 200
        for action in ("change", "delete"):
            assert admin.post(f"{rows}{row.pk}/{action}/", {"post": "yes"}).status_code == 403
        admin.post(rows, {"action": "delete_selected", "_selected_action": row.pk, "post": "yes"})
        assert model.objects.count() == 2


def test_lists_search_and_filter_but_not_by_a_seed(admin, worker):
    play(worker, {"Ann": 2, "Bob": 1})
    grant("Bob", 3)
    for query, count in [("q=bob", 2), ("q=bob&kind__exact=rank", 1)]:
        assert admin.get(f"{LISTS[0]}?{query}").context["cl"].result_count == count
    assert admin.get("/admin/news/item/?match__game=sealed_bids").status_code == 200
    assert admin.get("/admin/news/item/?match__seed__gt=5").status_code == 400


def test_lists_show_facts_in_words(admin, worker):
    play(worker, {"Ann": 2, "Bob": SURRENDER})
    for page, words in [
        ("progression/entry/?q=placed", "Sealed bids: place 1 of 2."),
        ("progression/reward/", "Surrendering pays nothing."),
        ("news/item/?q=left", "{player} has left the auction."),
    ]:
        assert words in text_of(admin.get(f"/admin/{page}"))


def test_a_filter_with_a_nul_is_refused_on_every_database(admin):
    for page in (
        "progression/entry/?kind__exact",
        "news/item/?topic",
        "lobby/table/?game",
        "matches/match/?status__exact",
        "chat/message/?text",
        "accounts/user/?email",
        "notices/announcement/?text",
    ):
        assert admin.get(f"/admin/{page}=%00").status_code == 400


def test_a_moderator_who_may_only_grant_ends_on_a_page_that_says_it_worked(log_in):
    moderator = log_in("Mod", is_staff=True)
    granting = Permission.objects.get(content_type__app_label="progression", codename="add_entry")
    moderator.user.user_permissions.add(granting)
    log_in("Ann")

    answer = moderator.post(ADD, form(), follow=True)

    assert answer.status_code == 200
    assert "The balance of Ann is 7." in text_of(answer)


def test_a_deleted_account_gets_no_grant(admin, log_in):
    gone = log_in("Ann").user
    erase(gone)

    assert "has been deleted" in text_of(admin.post(ADD, form(account=f"Former player #{gone.pk}")))
    assert not Entry.objects.exists()
