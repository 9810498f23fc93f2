"""The app's manifest and service worker, and turning pushes on and off."""

import json
from http import HTTPStatus
from typing import cast
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.accounts import limits
from game.accounts.models import User
from game.boards import responses
from game.devices import cookie, selectors, transport
from game.devices.forms import SubscriptionForm
from game.devices.services import devices

ICON_PIXELS = (192, 512)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"devices/icon-{n}.png"), "sizes": f"{n}x{n}", "purpose": "any maskable"}
        for n in ICON_PIXELS
    ]
    app = {
        "name": "Kisarra",
        "description": gettext("Turn-based strategy games"),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#12110f",
        "theme_color": "#12110f",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """It must come from the root, and names this release's script, so an upgrade replaces it."""
    given = {
        "offline": render_to_string("devices/offline.html"),
        "icon": static("devices/icon-192.png"),
    }
    script = json.dumps(static("devices/worker.js"))
    source = f"self.given = {json.dumps(given)};\nimportScripts({script});\n"
    return HttpResponse(source, content_type="text/javascript; charset=utf-8")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def this_browser(request: HttpRequest) -> HttpResponse:
    """Its switch. A POST with a subscription turns it on, and one with `off` turns it off."""
    user = cast(User, request.user)
    if request.method != "POST":
        is_on = cookie.this_device(request) in [device.pk for device in selectors.of(user)]
        return render(request, "devices/switch.html", {"on": is_on, "key": transport.public_key()})
    response = HttpResponse(status=HTTPStatus.NO_CONTENT)
    if "off" in request.POST:
        cookie.forget_this_device(request, user)
        return response
    limits.spend(request, "add_device")
    form = SubscriptionForm(request.POST)
    for errors in form.errors.values():
        return responses.refusal(errors[0], HTTPStatus.UNPROCESSABLE_ENTITY)
    cookie.forget_this_device(request, user)
    cookie.remember(response, devices.add(user, **form.cleaned_data).pk)
    return response


@require_POST
@login_required
def remove(request: HttpRequest, device_id: UUID) -> HttpResponse:
    devices.remove(cast(User, request.user), device_id)
    return redirect("account_settings")
