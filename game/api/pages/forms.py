from django import forms

from game.accounts.forms import PasswordCheckForm
from game.accounts.models import LONGEST_TOKEN_NAME


class TokenForm(PasswordCheckForm):
    name = forms.CharField(
        label="Token name",
        max_length=LONGEST_TOKEN_NAME,
        help_text="Something to know it by, such as the program that has it.",
    )
