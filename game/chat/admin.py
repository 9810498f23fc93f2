"""Moderation. A private message is here only once one of its two parties has reported it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from game.accounts.admin_bases import ReadOnlyAdmin
from game.accounts.models import User
from game.chat import selectors
from game.chat.models import Message, Report
from game.chat.services import talking


def _account_link(account: User) -> str:
    """Leads to the list, where the account can be suspended."""
    accounts = reverse("admin:accounts_user_changelist")
    return format_html('<a href="{}?id={}"><bdi>{}</bdi></a>', accounts, account.pk, account)


def _wording(message: Message) -> str:
    return format_html("<bdi>{}</bdi>", message.text)


class ModerationAdmin(ReadOnlyAdmin):
    """Nobody can put words in a player's mouth."""

    class Media:
        css = {"all": ["chat/admin.css"]}


@admin.register(Message)
class MessageAdmin(ModerationAdmin):
    list_display = fields = ("sent_at", "author", "audience", "wording", "room", "hidden")
    list_filter = ("hidden", ("recipient", admin.EmptyFieldListFilter), "sent_at")
    search_fields = ("text", "sender__username", "sender__folded_name", "=room")
    ordering = ("-pk",)
    actions = ("hide", "show")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Message]:
        return selectors.open_to_admins().select_related("sender", "recipient")

    @admin.display(description="From")
    def author(self, message: Message) -> str:
        return _account_link(message.sender)

    @admin.display(description="To")
    def audience(self, message: Message) -> str:
        if message.to_team:
            return "A team"
        return _account_link(message.recipient) if message.recipient else "The room"

    @admin.display(description="Text")
    def wording(self, message: Message) -> str:
        return _wording(message)

    @admin.action(description="Hide from the players", permissions=["act"])
    def hide(self, request: HttpRequest, messages: QuerySet[Message]) -> None:
        self._set_hidden(request, messages, True, "Hidden")

    @admin.action(description="Show to the players again", permissions=["act"])
    def show(self, request: HttpRequest, messages: QuerySet[Message]) -> None:
        self._set_hidden(request, messages, False, "Shown again")

    def _set_hidden(
        self, request: HttpRequest, messages: QuerySet[Message], hidden: bool, outcome: str
    ) -> None:
        for message in messages:
            talking.set_hidden(message, hidden)
            self.log_change(request, message, f"{outcome}.")
        self.message_user(request, f"{outcome}: {len(messages)}.")


@admin.register(Report)
class ReportAdmin(ModerationAdmin):
    list_display = ("__str__", "author", "wording", "reporter", "reason", "resolved")
    fields = (*list_display[1:], "made_at", "is_private", "is_hidden")
    list_filter = ("resolved", "made_at")
    list_select_related = ("message__sender", "reporter")
    search_fields = ("message__text", "message__sender__username", "reporter__username", "reason")
    ordering = ("resolved", "-pk")
    actions = ("uphold", "dismiss")

    @admin.display(description="From")
    def author(self, report: Report) -> str:
        return _account_link(report.message.sender)

    @admin.display(description="Text")
    def wording(self, report: Report) -> str:
        return _wording(report.message)

    @admin.display(description="Private", boolean=True)
    def is_private(self, report: Report) -> bool:
        return report.message.recipient_id is not None

    @admin.display(description="Hidden", boolean=True)
    def is_hidden(self, report: Report) -> bool:
        return report.message.hidden

    @admin.action(description="Hide the message, and resolve", permissions=["act"])
    def uphold(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            talking.set_hidden(report.message, True)
        self._resolve(request, reports, "Resolved, with the message hidden")

    @admin.action(description="Leave the message, and resolve", permissions=["act"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._resolve(request, reports, "Resolved")

    def _resolve(self, request: HttpRequest, reports: QuerySet[Report], outcome: str) -> None:
        for report in reports:
            talking.resolve(report)
            self.log_change(request, report, f"{outcome}.")
        self.message_user(request, f"{outcome}: {len(reports)}.")
