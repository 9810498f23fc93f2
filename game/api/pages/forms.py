from django import forms
from django.utils.translation import gettext_lazy as _

from game.accounts.forms import PasswordCheckForm
from game.accounts.models import LONGEST_TOKEN_NAME


class TokenForm(PasswordCheckForm):
    name = forms.CharField(
        label=_("Token name"),
        max_length=LONGEST_TOKEN_NAME,
        help_text=_("Something to know it by, such as the program that has it."),
    )
