from typing import Any

from allauth.account import admin as allauth_admin
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from game.accounts import selectors, services
from game.accounts.admin_bases import SiteAdmin
from game.accounts.models import NAME_TAKEN, User

# An account's one address is on the account itself.
admin.site.unregister(allauth_admin.EmailAddress)

_STANDINGS = {
    "active": Q(is_active=True),
    "suspended": Q(is_active=False, erased_at=None),
    "deleted": Q(erased_at__isnull=False),
}


class StandingFilter(admin.SimpleListFilter):
    title = parameter_name = "standing"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(standing, standing.capitalize()) for standing in _STANDINGS]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(_STANDINGS.get(self.value() or "", Q()))


def may_discipline(request: HttpRequest, account: User) -> bool:
    """Nobody locks themselves out, and only a superuser acts against other staff."""
    return account != request.user and (request.user.is_superuser or not account.is_staff)


class NewAccountForm(AdminUserCreationForm):
    def clean_username(self) -> str:
        """Django's own check leaves the account with no name at all, which it cannot validate."""
        name: str = self.cleaned_data["username"]
        if selectors.named(name):
            raise ValidationError(NAME_TAKEN)
        return name


class AccountAdmin(SiteAdmin, UserAdmin):
    """`game.privacy` registers it, with a deletion that leaves matches whole."""

    add_form = NewAccountForm
    list_display = ("username", "standing", "is_guest", "is_staff", "date_joined", "last_seen")
    list_filter = (StandingFilter, "is_guest", "is_staff", "email_confirmed", "date_joined")
    search_fields = ("username", "folded_name", "email")
    actions = ("suspend", "lift_suspension")
    fieldsets = (
        (None, {"fields": ("username", "password", "standing", "is_guest", "is_program")}),
        ("Mail", {"fields": ("email", "email_confirmed")}),
        ("Visits", {"fields": ("date_joined", "last_login", "last_seen")}),
        ("Rights", {"fields": ("is_staff", "is_superuser", "groups")}),
    )
    readonly_fields = (
        *("standing", "is_guest", "email", "email_confirmed"),
        *("date_joined", "last_login", "last_seen"),
    )

    @admin.display(ordering="is_active")
    def standing(self, account: User) -> str:
        return "Deleted" if account.erased_at else "Active" if account.is_active else "Suspended"

    @admin.action(description="Suspend: log out, and resign every match", permissions=["change"])
    def suspend(self, request: HttpRequest, accounts: QuerySet[User]) -> None:
        for account in accounts:
            if not may_discipline(request, account):
                self.message_user(request, f"You cannot suspend {account}.", messages.WARNING)
            elif services.suspend(account):
                self.log_change(request, account, "Suspended.")
                self.message_user(request, f"{account} is suspended.")
            else:
                self.message_user(request, f"{account} was not active.", messages.WARNING)

    @admin.action(description="Lift the suspension", permissions=["change"])
    def lift_suspension(self, request: HttpRequest, accounts: QuerySet[User]) -> None:
        for account in accounts:
            if not may_discipline(request, account):
                self.message_user(request, f"You cannot let {account} in.", messages.WARNING)
            elif services.lift_suspension(account):
                self.log_change(request, account, "Lifted the suspension.")
                self.message_user(request, f"{account} can log in again.")
            else:
                self.message_user(request, f"{account} is not suspended.", messages.WARNING)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and {"username", "is_program"} & set(form.changed_data):
            services.announce_name(obj)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fixed = list(self.readonly_fields)
        if obj and obj.is_guest:
            fixed.append("username")
        if not request.user.is_superuser or (obj and obj.is_guest):
            fixed += ["is_staff", "is_superuser", "groups"]
        return fixed

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        if obj and (obj.erased_at or (obj != request.user and not may_discipline(request, obj))):
            return False
        return super().has_change_permission(request, obj)
