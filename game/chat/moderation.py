"""The admin's pages for whatever players can report, and admins can hide."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from game.accounts.admin_bases import ReadOnlyAdmin
from game.accounts.models import User
from game.chat.services import talking


def account_link(account: User) -> str:
    """Leads to the list, where the account can be suspended."""
    accounts = reverse("admin:accounts_user_changelist")
    return format_html('<a href="{}?id={}"><bdi>{}</bdi></a>', accounts, account.pk, account)


class ModerationAdmin(ReadOnlyAdmin):
    """Nobody can put words in a player's mouth."""

    class Media:
        css = {"all": ["chat/admin.css"]}

    def set_hidden(self, row: Any, hidden: bool) -> None:
        """Hides or shows what a row of this page is about."""
        raise NotImplementedError

    def _record(self, request: HttpRequest, rows: QuerySet[Any], outcome: str) -> None:
        for row in rows:
            self.log_change(request, row, f"{outcome}.")
        self.message_user(request, f"{outcome}: {len(rows)}.")


class HidingAdmin(ModerationAdmin):
    actions = ("hide", "show")

    @admin.action(description="Hide from the players", permissions=["act"])
    def hide(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        for row in rows:
            self.set_hidden(row, True)
        self._record(request, rows, "Hidden")

    @admin.action(description="Show to the players again", permissions=["act"])
    def show(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        for row in rows:
            self.set_hidden(row, False)
        self._record(request, rows, "Shown again")


class ReportsAdmin(ModerationAdmin):
    list_filter = ("resolved", "made_at")
    ordering = ("resolved", "-pk")
    actions = ("uphold", "dismiss")

    @admin.action(description="Hide it, and resolve", permissions=["act"])
    def uphold(self, request: HttpRequest, reports: QuerySet[Any]) -> None:
        for report in reports:
            self.set_hidden(report, True)
            talking.resolve(report)
        self._record(request, reports, "Hidden and resolved")

    @admin.action(description="Leave it, and resolve", permissions=["act"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Any]) -> None:
        for report in reports:
            talking.resolve(report)
        self._record(request, reports, "Resolved")
