from functools import cache
from typing import Any
from zoneinfo import available_timezones

from allauth.account import forms as allauth
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.accounts import selectors
from game.accounts.models import User
from game.accounts.names import LONGEST_GUEST_NAME, check_not_official, validate_name

LONGEST_ADDRESS = 254


@cache
def _zone_choices() -> list[tuple[str, object]]:
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    return [("", _("Not chosen (UTC)")), *((zone, zone.replace("_", " ")) for zone in zones)]


class PreferencesForm(forms.Form):
    mail_turns = forms.BooleanField(label=_("Mail me when it is my turn"), required=False)
    mail_deadlines = forms.BooleanField(label=_("Mail me before a deadline"), required=False)
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=_zone_choices,
        required=False,
        widget=forms.Select({"data-own-zone": True}),
        help_text=_("Mail gives deadlines in this zone. Pages follow your browser's."),
        error_messages={"invalid_choice": _("Choose a time zone from the list.")},
    )


class GuestNameForm(forms.Form):
    guest_name = forms.CharField(
        max_length=LONGEST_GUEST_NAME,
        validators=[validate_name, check_not_official],
        required=False,
    )

    def clean_guest_name(self) -> str:
        return " ".join(self.cleaned_data["guest_name"].split())


class PasswordCheckForm(forms.Form):
    """For changes that someone at an unattended browser must not be able to make."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(gettext("That is not your password."))


class EmailForm(PasswordCheckForm):
    email = forms.EmailField(
        label=_("Email address"),
        required=False,
        max_length=LONGEST_ADDRESS,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def clean_email(self) -> str:
        """Checked again, because some letters are longer in lower case."""
        return str(self.fields["email"].clean(self.cleaned_data["email"].lower()))


class LoginForm(allauth.LoginForm):
    def clean_login(self) -> str:
        """allauth leaves it to the database which names are alike, and databases differ."""
        account = selectors.named(typed := super().clean_login())
        return account.username if account else str(typed)


class ResetPasswordForm(allauth.ResetPasswordForm):
    def clean_email(self) -> str:
        """allauth would also write to an address that nobody has confirmed."""
        address = str(self.cleaned_data["email"]).lower()
        self.users = list(selectors.reachable().filter(email=address))
        return address
