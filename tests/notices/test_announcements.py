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
