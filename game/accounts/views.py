"""django-allauth's pages, told apart for guests and members."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.mixins import RedirectAuthenticatedUserMixin
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.accounts.forms import LoginForm, ResetPasswordForm
from game.accounts.models import NAME_TAKEN


class NotForMembers(RedirectAuthenticatedUserMixin):
    """A guest is logged in too, but may still log in as a member or sign up."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.user.is_authenticated and not request.user.is_guest:
            return redirect(self.get_authenticated_redirect_url())
        response: HttpResponse = super().get(request, *args, **kwargs)
        return response


class LoginView(NotForMembers, allauth.LoginView):
    form_class = LoginForm


class SignupView(NotForMembers, allauth.SignupView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            # Someone took the name between the form's check and the insert.
            form.add_error("username", NAME_TAKEN)
            response = self.form_invalid(form)
        return response


class ResetPasswordView(allauth.PasswordResetView):
    form_class = ResetPasswordForm


class NewPasswordView(allauth.PasswordResetFromKeyView):
    def logout(self) -> None:
        """Opening the link logs nobody out, since a guest could never return."""


def change_password(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated and not request.user.has_usable_password():
        return redirect("account_signup")
    response: HttpResponse = allauth.password_change(request)
    return response
