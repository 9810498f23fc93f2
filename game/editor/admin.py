"""Moderation. A work outside the gallery is here only once somebody has reported it."""

import base64

import msgspec
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from game.accounts.admin_bases import ReadOnlyAdmin
from game.editor import presenters, selectors
from game.editor.models import Release, Report
from game.editor.services import sharing
from game.engine.missions.format import Mission


def _author_link(release: Release) -> str:
    """Leads to the list, where the account can be suspended."""
    accounts, author = reverse("admin:accounts_user_changelist"), release.work.author
    return format_html('<a href="{}?id={}"><bdi>{}</bdi></a>', accounts, author.pk, author)


@admin.register(Release)
class ReleaseAdmin(ReadOnlyAdmin):
    list_display = ("title", "author", "audience", "plays", "shared_at", "hidden")
    fields = (*list_display, "wording", "picture")
    list_filter = ("hidden", "audience")
    search_fields = ("title", "summary", "work__author__username")
    ordering = ("-shared_at",)
    actions = ("hide", "show")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Release]:
        return selectors.open_to_admins().select_related("work__author").defer("data", "work__data")

    @admin.display(description="By")
    def author(self, release: Release) -> str:
        return _author_link(release)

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

    @admin.action(description="Hide from the players", permissions=["act"])
    def hide(self, request: HttpRequest, releases: QuerySet[Release]) -> None:
        self._set_hidden(request, releases, True, "Hidden")

    @admin.action(description="Show to the players again", permissions=["act"])
    def show(self, request: HttpRequest, releases: QuerySet[Release]) -> None:
        self._set_hidden(request, releases, False, "Shown again")

    def _set_hidden(
        self, request: HttpRequest, releases: QuerySet[Release], hidden: bool, outcome: str
    ) -> None:
        for release in releases:
            sharing.set_hidden(release, hidden)
            self.log_change(request, release, f"{outcome}.")
        self.message_user(request, f"{outcome}: {len(releases)}.")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = ("__str__", "subject", "author", "reporter", "reason", "resolved")
    fields = (*list_display[1:], "made_at", "is_hidden")
    list_filter = ("resolved", "made_at")
    search_fields = ("release__title", "release__work__author__username", "reason")
    ordering = ("resolved", "-pk")
    actions = ("uphold", "dismiss")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        reports = Report.objects.select_related("release__work__author", "reporter")
        return reports.defer("release__data", "release__work__data")

    @admin.display(description="Of")
    def subject(self, report: Report) -> str:
        url = reverse("admin:editor_release_change", args=[report.release_id])
        return format_html('<a href="{}"><bdi>{}</bdi></a>', url, report.release.title)

    @admin.display(description="By")
    def author(self, report: Report) -> str:
        return _author_link(report.release)

    @admin.display(description="Hidden", boolean=True)
    def is_hidden(self, report: Report) -> bool:
        return report.release.hidden

    @admin.action(description="Hide it, and resolve", permissions=["act"])
    def uphold(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            sharing.set_hidden(report.release, True)
        self._resolve(request, reports, "Resolved, with the work hidden")

    @admin.action(description="Leave it, and resolve", permissions=["act"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._resolve(request, reports, "Resolved")

    def _resolve(self, request: HttpRequest, reports: QuerySet[Report], outcome: str) -> None:
        for report in reports:
            sharing.resolve(report)
            self.log_change(request, report, f"{outcome}.")
        self.message_user(request, f"{outcome}: {len(reports)}.")
