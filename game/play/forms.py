from django import forms
from django.utils.translation import gettext

from game.boards.wording import listed


class MomentForm(forms.Form):
    """The step and the revision of the orders that the posting page showed."""

    step = forms.IntegerField(min_value=1, max_value=2**31 - 1)
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    ticket = forms.RegexField(r"^[0-9a-f]{16}\Z", required=False)

    def refusal(self) -> str:
        if numbers := [name for name in self.errors if name != "ticket"]:
            return gettext("The request needs a whole number for %(names)s.") % {
                "names": listed(numbers)
            }
        return gettext("The request's ticket must be 16 hexadecimal digits.")
