from datetime import timedelta

from django.utils import timezone

from game.notices.models import Announcement

ANNOUNCEMENTS = "/notices/announcements/"


def test_everybody_gets_an_admins_announcement_as_text_until_it_ends(log_in, client):
    admin = log_in("Root", is_staff=True, is_superuser=True)
    admin.post("/admin/notices/announcement/add/", {"text": "<b>Restart</b> at noon"})
    assert b"&lt;b&gt;Restart&lt;/b&gt; at noon" in client.get(ANNOUNCEMENTS).content
    Announcement.objects.update(ends_at=timezone.now() - timedelta(seconds=1))
    assert b"Restart" not in client.get(ANNOUNCEMENTS).content


def test_an_announcement_that_has_already_ended_is_refused_but_one_can_be_taken_down(log_in):
    admin, page = log_in("Root", is_staff=True, is_superuser=True), "/admin/notices/announcement/"
    ended = {"text": "Late", "ends_at_0": "2020-01-01", "ends_at_1": "12:00"}

    assert b"That time has passed" in admin.post(f"{page}add/", ended).content
    assert not Announcement.objects.exists()
    standing = Announcement.objects.create(text="Late")
    assert admin.post(f"{page}{standing.pk}/change/", ended).status_code == 302
