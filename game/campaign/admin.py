"""An admin may play the day's challenge too, so nothing here shows its seed."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.accounts.admin_bases import ReadOnlyAdmin
from game.campaign.models import Challenge
from game.matches.models import Attempt


@admin.register(Challenge)
class ChallengeAdmin(ReadOnlyAdmin):
    list_display = fields = ("day", "game")
    search_fields = ("game",)
    ordering = ("-day",)


@admin.register(Attempt)
class AttemptAdmin(ReadOnlyAdmin):
    list_display = fields = ("key", "player", "medal", "score", "turns", "ranked")
    list_filter = ("ranked", "medal")
    search_fields = ("match__mission", "match__seats__user__username")
    ordering = ("-match__started_at",)
    actions = ("strike",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        attempts: QuerySet[Attempt] = super().get_queryset(request)
        return attempts.select_related("match").prefetch_related("match__seats__user")

    @admin.display(description="Mission")
    def key(self, attempt: Attempt) -> str:
        return attempt.match.mission

    def player(self, attempt: Attempt) -> str:
        return ", ".join(seat.user.username for seat in attempt.match.seats.all() if seat.user)

    @admin.action(description="Take off the scoreboard", permissions=["strike"])
    def strike(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        count = Attempt.objects.filter(pk__in=attempts.values("pk")).update(ranked=False)
        self.message_user(request, f"Attempts that no longer count: {count}.")

    def has_strike_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("matches.change_attempt")
