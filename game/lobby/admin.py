from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.accounts.admin_bases import ReadOnlyAdmin
from game.lobby.models import Table
from game.lobby.services import tables


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    """Leaves out the settings and the map, which is secret."""

    list_display = ("name", "game", "size", "visibility", "rated", "host", "match", "created_at")
    list_filter = ("game", "visibility", "rated", ("match", admin.EmptyFieldListFilter))
    list_select_related = ("host", "named_by", "match__named_by")
    search_fields = ("typed_name", "host__username")
    ordering = ("-created_at",)
    fields = list_display

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        has_started = isinstance(obj, Table) and obj.match_id is not None
        return not has_started and request.user.has_perm("lobby.delete_table")

    def delete_model(self, request: HttpRequest, obj: Table) -> None:
        tables.close_unless_started(obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Table]) -> None:
        for table in queryset:
            self.delete_model(request, table)
