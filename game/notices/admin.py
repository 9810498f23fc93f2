from django.contrib import admin

from game.accounts.admin_bases import SiteAdmin
from game.notices.models import Announcement


@admin.register(Announcement)
class AnnouncementAdmin(SiteAdmin):
    list_display = ("text", "posted_at", "ends_at")
    search_fields = ("text",)
    ordering = ("-posted_at",)
