"""Everything here is read-only, except that an admin can add an entry to a ledger."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.accounts.admin_bases import ReadOnlyAdmin
from game.progression.errors import RefusedError
from game.progression.forms import AdjustmentForm
from game.progression.models import Award, Entry, Rating, Reward, Wallet
from game.progression.phrases import in_words, reason_for
from game.progression.services import ledger


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = fields = ("added_at", "wallet", "kind", "amount", "balance", "why")
    list_filter = ("kind", "added_at")
    list_select_related = ("wallet__user",)
    search_fields = ("wallet__user__username", "wallet__user__folded_name", "reason", "fact")

    @admin.display(description="Reason")
    def why(self, entry: Entry) -> str:
        return reason_for(entry)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("progression.add_entry")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = AdjustmentForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            data = form.cleaned_data
            try:
                entry = ledger.adjust(
                    data["account"], data["amount"], data["reason"], data["form_key"]
                )
            except RefusedError as refusal:
                form.add_error(None, str(refusal))
            else:
                self.log_addition(request, entry, [{"added": {}}])
                self.message_user(request, f"The balance of {entry.wallet} is {entry.balance}.")
                may_list = self.has_view_or_change_permission(request)
                return redirect("admin:progression_entry_changelist" if may_list else "admin:index")
        context = {"title": "Grant or take back qubits", "form": form, "opts": self.opts}
        return render(
            request,
            "admin/progression/adjust.html",
            self.admin_site.each_context(request) | context,
        )


@admin.register(Wallet)
class WalletAdmin(ReadOnlyAdmin):
    list_display = fields = ("user", "balance")
    list_filter = ("user__is_guest",)
    list_select_related = ("user",)
    search_fields = ("user__username", "user__folded_name")
    ordering = ("-balance",)
    empty_value_display = "Closed"


@admin.register(Reward)
class RewardAdmin(ReadOnlyAdmin):
    list_display = ("earned_at", "wallet", "match", "qubits", "why_fewer", "rating_change")
    fields = (*list_display, "rating", "why_unrated", "waves")
    list_filter = ("earned_at",)
    list_select_related = ("wallet__user", "seat__match__named_by")
    search_fields = (
        "wallet__user__username",
        "wallet__user__folded_name",
        "seat__match__typed_name",
    )

    def match(self, reward: Reward) -> str:
        return reward.seat.match.name

    @admin.display(description="Note")
    def why_fewer(self, reward: Reward) -> str:
        return in_words(reward.note)

    @admin.display(description="Rating note")
    def why_unrated(self, reward: Reward) -> str:
        return in_words(reward.rating_note)


@admin.register(Award)
class AwardAdmin(ReadOnlyAdmin):
    list_display = fields = ("earned_at", "wallet", "key", "qubits")
    list_select_related = ("wallet__user",)
    search_fields = ("wallet__user__username", "wallet__user__folded_name", "key")


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin):
    list_display = fields = ("user", "game", "points", "matches", "wins", "mu", "sigma")
    list_filter = ("game",)
    list_select_related = ("user",)
    search_fields = ("user__username", "user__folded_name")
    ordering = ("game", "-points")
