from uuid import uuid4

from django import forms

from game.accounts.models import User
from game.accounts.names import LONGEST_NAME
from game.accounts.selectors import named
from game.progression.emblems import PRICES
from game.progression.models import LONGEST_REASON
from game.quantum import BONUSES, HIGHEST_LEVEL

LARGEST_ADJUSTMENT = 1_000_000


class PurchaseForm(forms.Form):
    bonus = forms.ChoiceField(choices=[(bonus, bonus) for bonus in BONUSES])
    level = forms.IntegerField(min_value=1, max_value=HIGHEST_LEVEL)


class EmblemForm(forms.Form):
    emblem = forms.ChoiceField(choices=[(key, key) for key in PRICES], required=False)


class AdjustmentForm(forms.Form):
    account = forms.CharField(max_length=LONGEST_NAME, help_text="The player's name.")
    amount = forms.IntegerField(
        min_value=-LARGEST_ADJUSTMENT,
        max_value=LARGEST_ADJUSTMENT,
        help_text="A negative amount takes qubits back.",
    )
    reason = forms.CharField(
        max_length=LONGEST_REASON,
        help_text="The player reads this in their ledger, and it cannot be changed later.",
        widget=forms.TextInput({"class": "vLargeTextField"}),
    )
    form_key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)

    def clean_account(self) -> User:
        account = named(self.cleaned_data["account"])
        if account is None:
            raise forms.ValidationError("No account has this name.")
        return account

    def clean_amount(self) -> int:
        amount: int = self.cleaned_data["amount"]
        if not amount:
            raise forms.ValidationError("An amount of 0 would change nothing.")
        return amount
