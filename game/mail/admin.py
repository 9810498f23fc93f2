from django.contrib import admin
from django.http import HttpRequest

from game.mail.models import Letter


@admin.register(Letter)
class LetterAdmin(admin.ModelAdmin):
    """Shows that mail waits, and why. A mail's words may hold a link into its account."""

    fields = list_display = (
        "user",
        "written_at",
        "tries",
        "last_error",
        "next_try_at",
        "expires_at",
    )
    list_select_related = ("user",)
    search_fields = ("user__username", "user__folded_name")
    ordering = ("written_at",)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """A filter on the body would spell out a link letter by letter."""
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
