"""Matches are read-only here, and an admin learns nothing that would help them play one."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Case, QuerySet, Value, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html, format_html_join

from game.accounts.admin_bases import ReadOnlyAdmin
from game.games.boards import board_for
from game.matches import clocks, stuck
from game.matches.models import Match, Seat
from game.matches.services import flow, steps


class SeatInline(admin.TabularInline):
    model = Seat
    fields = ("number", "user", "bot_level", "resigned", "missed_turns", "rank", "score")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return super().get_queryset(request).select_related("user")

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True


class TroubleFilter(admin.SimpleListFilter):
    title = parameter_name = "trouble"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("failed", "Failed step"), ("overdue", "Overdue step")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(trouble=self.value()) if self.value() else queryset


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    list_display = ("name", "game", "status", "step", "trouble", "deadline", "stepped_at")
    list_filter = (TroubleFilter, "status", "game", "rated", "practice", "cut_short")
    search_fields = ("typed_name", "named_by__username", "seats__user__username")
    ordering = ("-stepped_at",)
    fields = (
        *list_display,
        "started_at",
        "id",
        "organizer",
        "rated",
        "practice",
        "spectator_delay",
        "pace",
        "paused_at",
        "cut_short",
        "public_settings",
        "revealed_seed",
        "error",
    )
    inlines = (SeatInline,)
    actions = ("retry", "give_up")
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        trouble = Case(
            When(status=Match.Status.PAUSED, then=Value("failed")),
            When(stuck.is_overdue(), then=Value("overdue")),
            default=Value(""),
        )
        matches: QuerySet[Match] = super().get_queryset(request)
        return matches.select_related("named_by").defer("settings").annotate(trouble=trouble)

    @admin.display(description="Trouble")
    def trouble(self, match: Any) -> str:
        return str(match.failure.partition("\n")[0] if match.has_failed else match.trouble)

    @admin.display(description="Clock")
    def pace(self, match: Match) -> str:
        return clocks.describe(match.clock)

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

    @admin.action(description="Retry the failed or overdue step", permissions=["act"])
    def retry(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        for match in matches:
            if steps.retry(match):
                self.message_user(request, f"“{match}” is running again.")
            elif stuck.is_late(match):
                flow.queue_due_work(match)
                self.message_user(request, f"The overdue step of “{match}” is queued again.")
            else:
                self._leave_alone(request, match)

    @admin.action(description="End matches whose step keeps failing", permissions=["act"])
    def give_up(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse | None:
        if "sure" not in request.POST:
            context: dict[str, Any] = {
                "title": "End these matches?",
                "matches": [(one.pk, one.name) for one in matches],
            }
            context |= self.admin_site.each_context(request)
            return render(request, "admin/matches/give_up.html", context)
        for match in matches:
            if steps.give_up(match):
                self.message_user(request, f"“{match}” has ended.")
            else:
                self._leave_alone(request, match)
        return None

    def _leave_alone(self, request: HttpRequest, match: Match) -> None:
        self.message_user(request, f"“{match}” is not paused by a failure.", messages.WARNING)
