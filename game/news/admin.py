"""News can be hidden and shown again, but not rewritten."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.accounts.admin_bases import ReadOnlyAdmin
from game.news import presenters, services
from game.news.models import Bulletin, Item


class NewsAdmin(ReadOnlyAdmin):
    list_select_related = ("match__named_by",)
    actions = ("hide", "show")

    @admin.action(description="Hide from players", permissions=["act"])
    def hide(self, request: HttpRequest, news: QuerySet) -> None:
        self.message_user(request, f"{services.set_hidden(news, hidden=True)} hidden.")

    @admin.action(description="Show to players again", permissions=["act"])
    def show(self, request: HttpRequest, news: QuerySet) -> None:
        self.message_user(request, f"{services.set_hidden(news, hidden=False)} shown.")


@admin.register(Item)
class ItemAdmin(NewsAdmin):
    list_display = fields = ("published_at", "match", "when", "topic", "text", "seat", "hidden")
    list_filter = ("hidden", "match__game", "topic", "published_at")
    search_fields = ("fact", "topic", "match__typed_name")

    @admin.display(description="Period")
    def when(self, item: Item) -> str:
        return presenters.in_words(item.match, item.period)

    def text(self, item: Item) -> str:
        return presenters.in_words(item.match, item.fact)


@admin.register(Bulletin)
class BulletinAdmin(NewsAdmin):
    list_display = fields = ("published_at", "match", "seat", "waves", "hidden")
    list_filter = ("hidden", "match__game", "published_at")
    search_fields = ("match__typed_name", "match__seats__user__username")
