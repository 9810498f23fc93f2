"""Moderation. A private message is here only once one of its two parties has reported it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from game.chat import selectors
from game.chat.models import Message, Report
from game.chat.moderation import HidingAdmin, ReportsAdmin, account_link
from game.chat.services import talking


def _wording(message: Message) -> str:
    return format_html("<bdi>{}</bdi>", message.text)


@admin.register(Message)
class MessageAdmin(HidingAdmin):
    list_display = fields = ("sent_at", "author", "audience", "wording", "room", "hidden")
    list_filter = ("hidden", ("recipient", admin.EmptyFieldListFilter), "sent_at")
    search_fields = ("text", "sender__username", "sender__folded_name", "=room")
    ordering = ("-pk",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Message]:
        return selectors.open_to_admins().select_related("sender", "recipient")

    @admin.display(description="From")
    def author(self, message: Message) -> str:
        return account_link(message.sender)

    @admin.display(description="To")
    def audience(self, message: Message) -> str:
        if message.to_team:
            return "A team"
        return account_link(message.recipient) if message.recipient else "The room"

    @admin.display(description="Text")
    def wording(self, message: Message) -> str:
        return _wording(message)

    def set_hidden(self, row: Message, hidden: bool) -> None:
        talking.set_hidden(row, hidden)


@admin.register(Report)
class ReportAdmin(ReportsAdmin):
    list_display = ("__str__", "author", "wording", "reporter", "reason", "resolved")
    fields = (*list_display[1:], "made_at", "is_private", "is_hidden")
    list_select_related = ("message__sender", "reporter")
    search_fields = ("message__text", "message__sender__username", "reporter__username", "reason")

    @admin.display(description="From")
    def author(self, report: Report) -> str:
        return account_link(report.message.sender)

    @admin.display(description="Text")
    def wording(self, report: Report) -> str:
        return _wording(report.message)

    @admin.display(description="Private", boolean=True)
    def is_private(self, report: Report) -> bool:
        return report.message.recipient_id is not None

    @admin.display(description="Hidden", boolean=True)
    def is_hidden(self, report: Report) -> bool:
        return report.message.hidden

    def set_hidden(self, row: Report, hidden: bool) -> None:
        talking.set_hidden(row.message, hidden)
