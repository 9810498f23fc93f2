from typing import Any
from uuid import UUID, uuid4

from django import forms

from game.matches.models import LEVEL_CHOICES, LONGEST_TITLE


class TicketForm(forms.Form):
    """Each rendering has its own ticket, by which a second submission is known as a repeat."""

    ticket = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)

    def clean_ticket(self) -> UUID:
        return self.cleaned_data["ticket"] or uuid4()


class TableForm(TicketForm):
    name = forms.CharField(label="Table name", max_length=LONGEST_TITLE)
    seats = forms.TypedChoiceField(coerce=int, help_text="Bots can take any that stay empty.")

    def __init__(self, *args: Any, seats: range, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["seats"].choices = [(size, size) for size in seats]  # type: ignore[attr-defined]


class SeatForm(forms.Form):
    seat = forms.IntegerField(min_value=0, max_value=99)


class BotForm(SeatForm):
    level = forms.ChoiceField(choices=LEVEL_CHOICES)
