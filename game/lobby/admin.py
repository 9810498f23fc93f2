from django.contrib import admin
from django.http import HttpRequest

from game.lobby.models import Table


@admin.register(Table)
class TableAdmin(admin.ModelAdmin):
    """Leaves out the settings and the map, which is secret."""

    list_display = ("name", "game", "size", "host", "match", "created_at")
    list_select_related = ("host", "match")
    search_fields = ("name", "host__username")
    ordering = ("-created_at",)
    fields = list_display

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False
