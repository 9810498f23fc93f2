from django.contrib import admin
from django.http import HttpRequest

from game.lobby.models import Table


@admin.register(Table)
class TableAdmin(admin.ModelAdmin):
    """Leaves out the settings and the map, which is secret."""

    list_display = ("name", "game", "size", "visibility", "rated", "host", "match", "created_at")
    list_filter = ("game", "visibility", "rated", ("match", admin.EmptyFieldListFilter))
    list_select_related = ("host", "match")
    search_fields = ("name", "host__username")
    ordering = ("-created_at",)
    fields = list_display

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return super().has_delete_permission(request) and (obj is None or obj.match_id is None)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in ("game", "visibility__exact", "rated__exact", "match__isempty")
