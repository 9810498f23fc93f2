from typing import cast

import msgspec
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_POST

from game.accounts import limits
from game.accounts.models import User
from game.privacy import selectors, services
from game.privacy.forms import DeletionForm


@require_POST
@login_required
def download(request: HttpRequest) -> HttpResponse:
    limits.spend(request, "download_data")
    data = msgspec.json.encode(selectors.export_of(cast(User, request.user)))
    headers = {"Content-Disposition": content_disposition_header(True, "kisarra-data.json")}
    return HttpResponse(msgspec.json.format(data), "application/json", headers=headers)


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
    messages.success(request, "Your account is deleted.")
    return redirect("lobby:home")
