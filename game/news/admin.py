"""News can be hidden and shown again, but not rewritten."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.news import services
from game.news.models import Bulletin, Item
from game.progression.admin import ReadOnlyAdmin


class NewsAdmin(ReadOnlyAdmin):
    list_select_related = ("match",)
    actions = ("hide", "show")

    @admin.action(description="Hide from players", permissions=["hide"])
    def hide(self, request: HttpRequest, news: QuerySet) -> None:
        self.message_user(request, f"{services.set_hidden(news, hidden=True)} hidden.")

    @admin.action(description="Show to players again", permissions=["hide"])
    def show(self, request: HttpRequest, news: QuerySet) -> None:
        self.message_user(request, f"{services.set_hidden(news, hidden=False)} shown.")

    def has_hide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"news.change_{self.opts.model_name}")


@admin.register(Item)
class ItemAdmin(NewsAdmin):
    list_display = fields = ("published_at", "match", "moment", "topic", "text", "seat", "hidden")
    list_filter = ("hidden", "match__game", "topic", "published_at")
    search_fields = ("text", "match__name")


@admin.register(Bulletin)
class BulletinAdmin(NewsAdmin):
    list_display = fields = ("published_at", "match", "seat", "waves", "hidden")
    list_filter = ("hidden", "match__game", "published_at")
    search_fields = ("match__name", "match__seats__user__username")
