from allauth.account import admin as allauth_admin
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from game.accounts.models import User

# The site asks nobody for an email address.
admin.site.unregister(allauth_admin.EmailAddress)


@admin.register(User)
class AccountAdmin(UserAdmin):
    list_display = ("username", "is_guest", "is_active", "is_staff", "date_joined", "last_login")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("username", "folded_name")
    fieldsets = (
        (None, {"fields": ("username", "password", "is_guest", "date_joined", "last_login")}),
        ("Rights", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fixed = ["is_guest", "date_joined", "last_login"]
        return [*fixed, "username"] if obj and obj.is_guest else fixed
