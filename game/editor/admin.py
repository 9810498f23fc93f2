"""Moderation. A work outside the gallery is here only once somebody has reported it."""

import base64

import msgspec
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from game.chat.moderation import HidingAdmin, ReportsAdmin, account_link
from game.editor import presenters, selectors
from game.editor.models import Release, Report
from game.editor.services import sharing
from game.engine.missions.format import Mission


@admin.register(Release)
class ReleaseAdmin(HidingAdmin):
    list_display = ("title", "author", "audience", "plays", "shared_at", "hidden")
    fields = (*list_display, "wording", "picture")
    list_filter = ("hidden", "audience")
    search_fields = ("title", "summary", "work__author__username")
    ordering = ("-shared_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Release]:
        return selectors.open_to_admins().select_related("work__author").defer("data", "work__data")

    @admin.display(description="By")
    def author(self, release: Release) -> str:
        return account_link(release.work.author)

    @admin.display(description="Text")
    def wording(self, release: Release) -> str:
        texts = [release.summary]
        if not release.work.is_map:
            it = msgspec.convert(release.data, Mission)
            texts += [it.briefing, it.ending, it.scoring.label if it.scoring else ""]
            texts += [goal.text for goal in it.goals + it.bonuses]
            texts += [hint.text for hint in it.hints] + [each.label for each in it.places.values()]
        return format_html_join("", '<p dir="auto">{}</p>', ([text] for text in texts if text))

    @admin.display(description="Map")
    def picture(self, release: Release) -> str:
        svg = base64.b64encode(presenters.drawing(release.work, release).encode()).decode()
        return svg and format_html('<img src="data:image/svg+xml;base64,{}" alt="">', svg)

    def set_hidden(self, row: Release, hidden: bool) -> None:
        sharing.set_hidden(row, hidden)


@admin.register(Report)
class ReportAdmin(ReportsAdmin):
    list_display = ("__str__", "subject", "author", "reporter", "reason", "resolved")
    fields = (*list_display[1:], "made_at", "is_hidden")
    search_fields = ("release__title", "release__work__author__username", "reason")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        reports = Report.objects.select_related("release__work__author", "reporter")
        return reports.defer("release__data", "release__work__data")

    @admin.display(description="Of")
    def subject(self, report: Report) -> str:
        url = reverse("admin:editor_release_change", args=[report.release_id])
        return format_html('<a href="{}"><bdi>{}</bdi></a>', url, report.release.title)

    @admin.display(description="By")
    def author(self, report: Report) -> str:
        return account_link(report.release.work.author)

    @admin.display(description="Hidden", boolean=True)
    def is_hidden(self, report: Report) -> bool:
        return report.release.hidden

    def set_hidden(self, row: Report, hidden: bool) -> None:
        sharing.set_hidden(row.release, hidden)
