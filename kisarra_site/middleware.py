"""Rules that hold for every request and response but the static files."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.template.loader import render_to_string
from django.urls import is_valid_path

Handler = Callable[[HttpRequest], HttpResponse]

# Room beside an uploaded file for its name, the CSRF token and the parts' boundaries.
UPLOAD_WRAPPING_BYTES = 16 * 1024

NEVER_KEEP = "max-age=0, no-cache, no-store, must-revalidate, private"
CONTENT_SECURITY_POLICY = "; ".join(
    (
        "default-src 'self'",
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    )
)


class GZipUnlessStreamed(GZipMiddleware):
    """Django packs each part of a stream by itself, and Chromium stops reading after the first."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> Any:
        return response if response.streaming else super().process_response(request, response)


def protective_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        if "immutable" not in response.get("Cache-Control", ""):
            response["Cache-Control"] = NEVER_KEEP
        return response

    return middleware


def refuse_oversized_requests(get_response: Handler) -> Handler:
    """Django's own limit leaves out uploaded files, and its refusal names no cause."""

    def middleware(request: HttpRequest) -> HttpResponse:
        header = str(request.META.get("CONTENT_LENGTH", ""))
        length = int(header) if header.isdecimal() else 0
        if length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return get_response(request)
        route = is_valid_path(request.path_info)
        if not route or route.view_name not in settings.UPLOAD_ROUTES:
            return _too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE, is_file=False)
        if length > settings.LARGEST_UPLOAD_BYTES + UPLOAD_WRAPPING_BYTES:
            return _too_large(settings.LARGEST_UPLOAD_BYTES, is_file=True)
        return get_response(request)

    return middleware


def _too_large(limit: int, *, is_file: bool) -> HttpResponse:
    return HttpResponse(
        render_to_string("413.html", {"is_file": is_file, "limit": limit}), status=413
    )
