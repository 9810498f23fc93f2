import unicodedata

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.chat.models import LONGEST_MESSAGE, LONGEST_REASON, TEAM
from game.engine.sentences import gettext_noop

MOST_LINES = 10
NO_PLAYER = gettext_noop("The request names no player.")
NO_MESSAGE = gettext_noop("The request names no message.")
FARTHEST_PING = 100_000
LARGEST_ID = 2**63 - 1


class TypedText(forms.CharField):
    """Anything that can be typed, in any script, with its joiners and direction marks."""

    default_error_messages = {
        "required": _("Type a message first."),
        "max_length": _(
            "That is %(show_value)d characters long, and the limit is %(limit_value)d."
        ),
    }

    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def validate(self, value: str) -> None:
        super().validate(value)
        if any(unicodedata.category(sign) == "Cc" for sign in set(value) - {"\n", "\t"}):
            raise forms.ValidationError(
                gettext("The text has a control character, which cannot be shown.")
            )
        if value.count("\n") >= MOST_LINES:
            raise forms.ValidationError(
                gettext("The text can have at most %(most)d lines.") % {"most": MOST_LINES}
            )


def _id_field(refusal: str, *, required: bool = True) -> forms.IntegerField:
    causes = ("required", "invalid", "min_value", "max_value")
    errors = dict.fromkeys(causes, _(refusal))
    return forms.IntegerField(
        min_value=1, max_value=LARGEST_ID, required=required, error_messages=errors
    )


def _ticket_field() -> forms.UUIDField:
    errors = dict.fromkeys(("required", "invalid"), gettext("The message has no ticket."))
    return forms.UUIDField(error_messages=errors)


class MessageForm(forms.Form):
    text = TypedText(max_length=LONGEST_MESSAGE)
    to = forms.CharField(required=False)
    ticket = _ticket_field()

    def clean_to(self) -> int | str | None:
        to: str = self.cleaned_data["to"]
        return to if to == TEAM else _id_field(NO_PLAYER, required=False).clean(to)


class PingForm(forms.Form):
    x = forms.FloatField(min_value=0, max_value=FARTHEST_PING)
    y = forms.FloatField(min_value=0, max_value=FARTHEST_PING)
    ticket = _ticket_field()


class PageForm(forms.Form):
    before = _id_field(NO_MESSAGE, required=False)


class ChosenMessageForm(forms.Form):
    message = _id_field(NO_MESSAGE)


class ReportForm(ChosenMessageForm):
    reason = TypedText(max_length=LONGEST_REASON, required=False)
