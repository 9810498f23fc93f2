"""Fits django-allauth to this site's names and guests."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse

from game.accounts import mail, services
from game.accounts.models import NAME_TAKEN, User
from game.accounts.names import fold, validate_name

# The navigation bar shows who is logged in.
_UNSAID = ("account/messages/logged_in.txt", "account/messages/logged_out.txt")


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        validate_name(username)
        if not shallow and User.objects.filter(folded_name=fold(username)).exists():
            raise ValidationError(NAME_TAKEN)
        return username

    def login(self, request: HttpRequest, user: User) -> None:
        visitor = request.user
        notices = []
        if visitor.is_authenticated and visitor.is_guest and visitor != user:
            notices = services.adopt_guest(User.objects.get(pk=visitor.pk), user)
        super().login(request, user)
        for notice in notices:
            messages.warning(request, notice)

    def set_password(self, user: User, password: str) -> None:
        """Whoever knew the old password may have made a token."""
        super().set_password(user, password)
        user.tokens.all().delete()

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        if message_template not in _UNSAID:
            super().add_message(request, level, message_template, *args, **kwargs)

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        path = reverse("account_reset_password_from_key", args=[context["uid"], context["key"]])
        details = {"user": user, "link": mail.link(path)}
        mail.queue(user.email, "Reset your Kisarra password", "account/mail/reset.txt", details)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("lobby:lobby")
