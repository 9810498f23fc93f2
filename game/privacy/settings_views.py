"""The settings page, and the confirmation of an address."""

from http import HTTPStatus
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.forms import Form
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from game.accounts import limits, selectors, services
from game.accounts.forms import EmailForm, PreferencesForm
from game.accounts.models import User

TOO_MANY_CONFIRMATIONS = _("You have asked for too many confirmation mails. Try again in an hour.")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        return _page(request, preferences=form)
    services.set_preferences(cast(User, request.user), **form.cleaned_data)
    messages.success(request, gettext("Your choices are saved."))
    return redirect("account_settings")


@require_POST
@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if user.is_guest:
        return redirect("account_signup")
    limits.spend(request, "reauthenticate")
    form = EmailForm(user, request.POST)
    if not form.is_valid():
        return _page(request, email=form)
    address = form.cleaned_data["email"]
    if address and not limits.allows(request, "set_email"):
        form.add_error("email", TOO_MANY_CONFIRMATIONS)
        return _page(request, HTTPStatus.TOO_MANY_REQUESTS, email=form)
    services.set_email(user, address)
    if not address:
        messages.success(request, gettext("Your account has no address now."))
    elif not user.email_confirmed:
        messages.success(
            request,
            gettext("A link is on its way to %(address)s. Open it to confirm.")
            % {"address": address},
        )
    return redirect("account_settings")


@require_http_methods(["GET", "HEAD", "POST"])
def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    owner = selectors.owner_of_confirmation(key)
    if owner is None or request.method != "POST":
        status = HTTPStatus.OK if owner else HTTPStatus.NOT_FOUND
        return render(request, "account/confirm_email.html", {"owner": owner}, status=status)
    services.confirm_email(owner)
    messages.success(request, gettext("%(address)s is confirmed.") % {"address": owner.email})
    return redirect("account_settings" if request.user == owner else "lobby:lobby")


def _page(request: HttpRequest, status: int = HTTPStatus.OK, **posted: Form) -> HttpResponse:
    user = cast(User, request.user)
    chosen = model_to_dict(user, list(PreferencesForm.base_fields))
    forms = {
        "preferences": PreferencesForm(initial=chosen),
        "email": EmailForm(user, initial={"email": user.email}),
    }
    return render(request, "privacy/settings.html", forms | posted, status=status)
