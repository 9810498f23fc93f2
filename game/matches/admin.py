"""Matches are read-only here, and an admin learns nothing that would help them play one."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from game.boards import board_for
from game.matches.models import Match, Seat
from game.matches.services import steps


class SeatInline(admin.TabularInline):
    model = Seat
    fields = ("number", "user", "bot_level", "rank", "score")

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True


@admin.register(Match)
class MatchAdmin(admin.ModelAdmin):
    list_display = ("name", "game", "status", "step", "started_at", "stepped_at")
    list_filter = ("status", "game")
    search_fields = ("name", "seats__user__username")
    ordering = ("-stepped_at",)
    fields = (*list_display, "id", "public_settings", "revealed_seed", "error")
    inlines = (SeatInline,)
    actions = ("retry",)
    view_on_site = False

    @admin.display(description="Settings")
    def public_settings(self, match: Match) -> str:
        described = board_for(match.game).describe_settings(match.settings)
        return format_html_join("", "<div>{}: {}</div>", described)

    @admin.display(description="Seed")
    def revealed_seed(self, match: Match) -> str:
        return str(match.seed) if match.is_over else "Secret until the match ends"

    @admin.display(description="Failure")
    def error(self, match: Match) -> str:
        return format_html("<pre>{}</pre>", match.failure) if match.failure else "None"

    @admin.action(description="Retry the failed step", permissions=["retry"])
    def retry(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        for match in matches:
            if steps.retry(match):
                self.message_user(request, f"“{match}” is running again.")
            else:
                self.message_user(request, f"“{match}” is not paused.", messages.WARNING)

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """The admin filters on any column by default, and `?seed__gt=` would find the seed."""
        return lookup in ("status__exact", "game")
