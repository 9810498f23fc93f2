"""An admin's deletion of an account is the same as its owner's."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.accounts.admin import AccountAdmin, may_discipline
from game.accounts.models import User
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
