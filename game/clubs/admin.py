from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.accounts.access import account
from game.accounts.admin_bases import ReadOnlyAdmin, SiteAdmin
from game.clubs.models import Club, Competition, Membership, Notice, Series
from game.clubs.services import clubs, competitions, series
from game.lobby.forms import game_choices


@admin.register(Club)
class ClubAdmin(SiteAdmin):
    """An admin can rename a club, take it off the list, or close it."""

    list_display = ("name", "public", "by_approval", "created_at")
    list_filter = ("public", "by_approval")
    fields = list_display
    readonly_fields = ("created_at",)
    search_fields = ("name",)
    ordering = ("-created_at",)
    actions = ("close",)
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    @admin.action(description="Close, with its competitions", permissions=["change"])
    def close(self, request: HttpRequest, chosen: QuerySet[Club]) -> None:
        for club in chosen:
            self.log_change(request, club, "Closed.")
            clubs.close(club)
        self.message_user(request, f"Closed: {len(chosen)}.")


@admin.register(Membership)
class MembershipAdmin(SiteAdmin):
    """An admin can give a club a new owner, or remove a member."""

    list_display = fields = ("user", "club_name", "role", "joined_at")
    readonly_fields = ("user", "club_name", "joined_at")
    list_filter = ("role",)
    list_select_related = ("user", "club")
    search_fields = ("user__username", "club__name")
    ordering = ("-pk",)

    @admin.display(description="Club")
    def club_name(self, membership: Membership) -> str:
        return membership.club.name

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Membership, form: Any, change: bool) -> None:
        clubs.impose_role(obj)


@admin.register(Notice)
class NoticeAdmin(ReadOnlyAdmin):
    list_display = fields = ("posted_at", "author", "text")
    list_select_related = ("author",)
    search_fields = ("text", "author__username", "club__name")
    ordering = ("-posted_at",)

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("clubs.delete_notice")


@admin.register(Competition)
class CompetitionAdmin(ReadOnlyAdmin):
    """Whoever may change competitions is also an organizer on each one's own page."""

    list_display = fields = ("name", "game", "format", "status", "round", "creator", "created_at")
    list_filter = ("status", "game", "format")
    list_select_related = ("creator",)
    search_fields = ("name", "club__name", "creator__username")
    ordering = ("-created_at",)
    actions = ("cancel",)

    @admin.action(description="Cancel, and take off the lists", permissions=["act"])
    def cancel(self, request: HttpRequest, chosen: QuerySet[Competition]) -> None:
        for competition in chosen:
            competitions.cancel(competition.pk, account(request))
            self.log_change(request, competition, "Cancelled.")
        self.message_user(request, f"Cancelled: {len(chosen)}.")


class SeriesForm(forms.ModelForm):
    game = forms.ChoiceField(choices=game_choices)


@admin.register(Series)
class SeriesAdmin(SiteAdmin):
    form = SeriesForm
    list_display = ("name", "game", "format", "next_at", "every_days")
    search_fields = ("name",)
    ordering = ("next_at",)

    def save_model(self, request: HttpRequest, obj: Series, form: Any, change: bool) -> None:
        obj.save()
        series.pass_on_changes(obj)
