"""Who sees a work, the gallery, moderation, and what goes with an account."""

import json
from uuid import uuid4

import pytest
from django.db import transaction
from django.test import Client

from game.accounts.models import User
from game.accounts.signals import guest_adopted
from game.clubs.services import clubs
from game.editor.models import Report, Work
from game.matches.models import Attempt
from game.privacy.services import erase
from tests.editor.making import DUEL, ERRAND, get, play, post, save, told, upload, win
from tests.players import text_of
from tests.privacy.downloading import downloaded


@pytest.fixture
def ann(log_in):
    return log_in("Ann")


def titles(client, query=""):
    page = text_of(client.get(f"/gallery/?{query}"))
    return [part.partition("<")[0] for part in page.split("<strong><bdi>")[1:]]


def test_each_audience_opens_it_to_just_those_people(ann, log_in):
    work, member, outsider = upload(ann, DUEL), log_in("Ben"), Client()
    club = clubs.found(member.user, uuid4(), name="Club", public=True)
    assert "Choose who" in told(post(ann, work, "share", audience=club.pk))
    clubs.join(club.pk, ann.user)

    def reach():
        return [(get(it, work).status_code, titles(it)) for it in (member, outsider)]

    shut, unlisted, listed = (404, []), (200, []), (200, ["Dunes"])
    assert reach() == [shut, shut]
    for audience, expected in (
        ("link", [unlisted, unlisted]),
        ("gallery", [listed, listed]),
        ("private", [shut, shut]),
        (club.pk, [listed, shut]),
    ):
        post(ann, work, "share", audience=audience)
        assert reach() == expected, audience
    clubs.leave(club.pk, ann.user)
    assert reach() == [shut, shut]


def test_the_gallery_searches_and_orders_and_shows_no_unshared_change(ann, log_in):
    ben = log_in("Ben")
    old, new = upload(ann, DUEL, name="Old pass.json"), upload(ben, DUEL, name="New pass.json")
    post(ann, old, "share", audience="gallery")
    post(ben, new, "share", audience="gallery")
    save(ann, old, title="Secret")
    play(ben, old)
    play(ben, new)

    assert titles(ben) == titles(ben, "kind=map&order=%00") == ["Old pass", "New pass"]
    assert titles(ben, "order=new") == ["New pass", "Old pass"]
    assert titles(ben, "q=PASS+ann") == ["Old pass"]
    assert titles(ben, "q=Secret") == titles(ben, "kind=mission") == []


def test_a_guest_shares_by_link_only_and_their_works_follow_them(ann):
    guest = Client()
    work = upload(guest, DUEL)
    assert "Sign up to put" in told(post(guest, work, "share", audience="gallery"))
    post(guest, work, "share", audience="link")
    assert get(ann, work).status_code == 200
    with transaction.atomic():
        guest_adopted.send(User, guest=work.author, account=ann.user)
    assert get(ann, work, "edit/").status_code == 200


def test_an_admin_sees_it_once_reported_and_hiding_outlasts_sharing_again(ann, log_in):
    work, ben = upload(ann, DUEL), log_in("Ben")
    root = log_in("Root", is_staff=True, is_superuser=True)
    post(ann, work, "share", audience="link")
    assert "Dunes" not in text_of(root.get("/admin/editor/release/"))
    for _ in range(2):
        post(ben, work, "report", reason="Rude")
    assert "data:image/svg" in text_of(root.get(f"/admin/editor/release/{work.pk}/change/"))

    root.post(
        "/admin/editor/report/", {"action": "uphold", "_selected_action": Report.objects.get().pk}
    )
    assert Report.objects.get().resolved
    for audience in ("private", "gallery"):
        page = told(post(ann, work, "share", audience=audience))
    assert "An admin has hidden it" in page
    assert (get(ben, work).status_code, titles(ben)) == (404, [])
    root.post("/admin/editor/release/", {"action": "show", "_selected_action": work.pk})
    assert titles(ben) == ["Dunes"]
    User.objects.filter(pk=ann.user.pk).update(is_active=False)
    assert titles(ben) == []


def test_a_data_download_has_the_works_and_deletion_takes_their_words_from_others_matches(
    ann, log_in, worker
):
    work, ben = upload(ann, ERRAND), log_in("Ben")
    win(ann, work, worker)
    post(ann, work, "share", audience="link")
    url = play(ben, work).get_absolute_url()
    assert "says Ann" in text_of(ben.get(url))
    exported = json.loads(downloaded(ann, worker))["editor"]
    assert [each["data"]["briefing"] for each in exported["works"] + exported["shared"]] == [
        ERRAND["briefing"]
    ] * 2

    erase(ann.user)

    assert not Work.objects.exists()
    for text in (text_of(ben.get(url)), str(list(Attempt.objects.values("mission")))):
        assert "says Ann" not in text
        assert "The well" not in text
