from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.lobby.forms import TicketForm
from game.matches.models import LEVEL_CHOICES


class PracticeForm(TicketForm):
    step = forms.TypedChoiceField(label=_("Start"), coerce=int, widget=forms.RadioSelect)
    seat = forms.TypedChoiceField(label=_("Take the seat of"), coerce=int, widget=forms.RadioSelect)
    level = forms.ChoiceField(label=_("The other seats' bots"), choices=LEVEL_CHOICES)

    def __init__(
        self, *args: Any, steps: dict[int, str], seats: dict[int, str], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        for name, choices in (("step", steps), ("seat", seats)):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = list(choices.items())
