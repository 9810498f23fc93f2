"""Fits django-allauth to this site's names and guests."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from game.accounts import mail, selectors, services
from game.accounts.models import NAME_LOOKS_TAKEN, NAME_TAKEN, User
from game.accounts.names import check_not_official, validate_name

# The navigation bar shows who is logged in.
_UNSAID = ("account/messages/logged_in.txt", "account/messages/logged_out.txt")


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        validate_name(username)
        if not shallow and selectors.named(username):
            raise ValidationError(NAME_TAKEN)
        check_not_official(username)
        if not shallow and User(username=username).has_look_alike():
            raise ValidationError(NAME_LOOKS_TAKEN)
        return username

    def login(self, request: HttpRequest, user: User) -> None:
        # The other half of a double click may have adopted the guest since this request began.
        guests = User.objects.filter(is_guest=True).exclude(pk=user.pk)
        guest = guests.filter(pk=request.user.pk).first() if request.user.pk else None
        notices = services.adopt_guest(guest, user) if guest else []
        super().login(request, user)
        for notice in notices:
            messages.warning(request, notice)

    def is_safe_url(self, url: str) -> bool:
        """Django takes a bare word for a route's name, and allauth raises on a broken host."""
        try:
            return "/" in url and bool(super().is_safe_url(url))
        except ValueError:
            return False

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
        mail.queue(user.email, _("Reset your Kisarra password"), "account/mail/reset.txt", details)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("lobby:lobby")
