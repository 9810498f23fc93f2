from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.accounts.admin_bases import ReadOnlyAdmin
from game.replays.models import Debrief
from game.replays.services import debriefing


@admin.register(Debrief)
class DebriefAdmin(ReadOnlyAdmin):
    list_display = fields = ("match", "status", "general", "steps_read")
    search_fields = ("match__typed_name", "match__game")
    list_filter = ("status", "general", "match__game")
    ordering = ("-match__finished_at",)
    actions = ("start_again",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Debrief]:
        debriefs: QuerySet[Debrief] = super().get_queryset(request)
        return debriefs.select_related("match__named_by").defer("data", "match__settings")

    @admin.action(description="Work out again", permissions=["act"])
    def start_again(self, request: HttpRequest, debriefs: QuerySet[Debrief]) -> None:
        self.message_user(request, f"Debriefs queued: {debriefing.start_again(debriefs)}.")
