"""An admin's deletion of an account is the same as its owner's."""

from collections.abc import Iterable
from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.accounts.admin import AccountAdmin, may_discipline
from game.accounts.models import User
from game.matches.selectors import involving, unfinished
from game.privacy import services


@admin.register(User)
class ErasingAccountAdmin(AccountAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        if obj and (obj.erased_at or not may_discipline(request, obj)):
            return False
        return super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Iterable[User], request: HttpRequest) -> Any:
        """Django would list, and refuse to delete, every row that refers to the accounts."""
        accounts = list(objs)
        effects = [
            f"{account}: resigns every running match, and loses name, address and messages."
            for account in accounts
        ]
        refused = {str(one) for one in accounts if not self.has_delete_permission(request, one)}
        return effects, {"accounts": len(accounts)}, refused, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.erase(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for account in queryset:
            services.erase(account)

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        """Whoever sets a password can log in with it, and see that player's side of a match."""
        account, asker = self.get_object(request, id), cast(User, request.user)
        if account and account != asker and self.has_change_permission(request, account):
            shared = unfinished().filter(seats__user=account, pk__in=involving(asker))
            if shared.exists():
                refusal = f"You are in a running match with {account}. Another admin must do this."
                self.message_user(request, refusal, messages.ERROR)
                return redirect("admin:accounts_user_change", account.pk)
        return super().user_change_password(request, id, form_url)
