from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.accounts.forms import PasswordCheckForm
from game.accounts.models import User


class DeletionForm(PasswordCheckForm):
    understood = forms.BooleanField(
        label=_("I understand that this cannot be undone"),
        error_messages={"required": _("Tick this box to delete your account.")},
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(user, *args, **kwargs)
        if user.is_guest:
            del self.fields["password"]
