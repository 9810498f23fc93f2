from typing import cast

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from game.accounts import limits
from game.accounts.models import User
from game.privacy import downloads, selectors, services
from game.privacy.forms import DeletionForm


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def download(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method != "POST":
        return render(request, "privacy/download.html", {"download": downloads.current(user)})
    limits.spend(request, "download_data")
    downloads.ask(user)
    return redirect("privacy:download")


@require_safe
@login_required
def file(request: HttpRequest) -> HttpResponseBase:
    found = downloads.current(cast(User, request.user))
    if found is None or not found.is_ready:
        return redirect("privacy:download")
    headers = {
        "Content-Disposition": content_disposition_header(True, "kisarra-data.json"),
        "Content-Length": found.size,
    }
    return StreamingHttpResponse(downloads.contents(found), "application/json", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(user, request.POST if request.method == "POST" else None)
    if form.is_bound:
        limits.spend(request, "reauthenticate")
    if not form.is_valid():
        running = selectors.running_seats().filter(user=user).count()
        return render(request, "privacy/delete.html", {"form": form, "running": running})
    services.erase(user)
    logout(request)
    messages.success(request, gettext("Your account is deleted."))
    return redirect("lobby:home")
