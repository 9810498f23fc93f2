"""What the admin's pages share, whichever app they belong to."""

from django.contrib import admin
from django.http import HttpRequest

_LOOKUP_ENDINGS = ("", "__exact", "__gte", "__lt", "__isempty")


# The class is generic in the stubs, but cannot be subscripted at run time.
class SiteAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """PostgreSQL cannot compare text with a NUL."""
        return "\0" not in value and super().lookup_allowed(lookup, value, request)


class ReadOnlyAdmin(SiteAdmin):
    """Rows change through actions alone. Those that take `act` need the right to change them."""

    def has_act_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """Only the filters on offer, since another lookup could reach a seed or a map."""
        names = [each[0] if isinstance(each, tuple) else each for each in self.list_filter]
        names = [getattr(name, "parameter_name", name) for name in names]
        offered = {f"{name}{ending}" for name in names for ending in _LOOKUP_ENDINGS}
        return lookup in offered and super().lookup_allowed(lookup, value, request)
