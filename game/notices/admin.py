from datetime import datetime

from django import forms
from django.contrib import admin
from django.utils import timezone

from game.accounts.admin_bases import SiteAdmin
from game.notices.models import Announcement


class AnnouncementForm(forms.ModelForm):
    def clean_ends_at(self) -> datetime | None:
        """An end in the past is how one that stands is taken down."""
        ends_at: datetime | None = self.cleaned_data["ends_at"]
        now, before = timezone.now(), self.instance.ends_at
        stands = self.instance.pk and (before is None or before > now)
        if ends_at and ends_at <= now and not stands:
            raise forms.ValidationError(
                f"That time has passed, so nobody would see it. It is {now:%Y-%m-%d %H:%M} UTC."
            )
        return ends_at


@admin.register(Announcement)
class AnnouncementAdmin(SiteAdmin):
    form = AnnouncementForm
    list_display = ("text", "posted_at", "ends_at")
    search_fields = ("text",)
    ordering = ("-posted_at",)
