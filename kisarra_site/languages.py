"""The language of each answer, its picker, and the catalogue that scripts read."""

import hashlib
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.template import Library
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import JavaScriptCatalog

from game.accounts import services

Handler = Callable[[HttpRequest], HttpResponse]

ALWAYS_ENGLISH = ("/api/", "/admin/")
YEAR_SECONDS = 365 * 24 * 60 * 60

register = Library()


def speak_the_accounts_language(get_response: Handler) -> Handler:
    """Goes after Django's own, which follows the picker's cookie or else the browser."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith(ALWAYS_ENGLISH):
            translation.activate(settings.LANGUAGE_CODE)
        elif request.user.is_authenticated:
            services.note_browser_language(request.user, request.LANGUAGE_CODE)
            translation.activate(request.user.language)
        return get_response(request)

    return middleware


@register.inclusion_tag("site/_languages.html")
def language_picker(request: HttpRequest) -> dict[str, object]:
    language, user = translation.get_language(), request.user
    return {
        "languages": settings.LANGUAGES,
        "current": language,
        "is_chosen": settings.LANGUAGE_COOKIE_NAME in request.COOKIES
        or (user.is_authenticated and user.chosen_language),
        "is_machine_made": language in settings.MACHINE_TRANSLATED,
        "back": request.get_full_path(),
    }


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """With no language, the browser's counts again."""
    language, back = request.POST.get("language", ""), request.POST.get("next", "")
    if language and language not in dict(settings.LANGUAGES):
        raise BadRequest(gettext("The site does not have that language."))
    response = HttpResponseRedirect(back if url_has_allowed_host_and_scheme(back, None) else "/")
    if request.user.is_authenticated:
        services.choose_language(request.user, language)
    if language:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            YEAR_SECONDS,
            samesite="Lax",
            secure=request.is_secure(),
            httponly=True,
        )
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response


@register.simple_tag
def script_catalogue() -> str:
    language = translation.get_language()
    if language == settings.LANGUAGE_CODE:
        return ""
    return format_html('<script defer src="{}"></script>', _address_of(language))


@cache
def _address_of(language: str) -> str:
    """It changes with the catalogue, so a browser asks once."""
    name = f"{translation.to_locale(language)}/LC_MESSAGES/djangojs.mo"
    files = (file for folder in settings.LOCALE_PATHS for file in folder.glob(name))
    edition = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
    return f"{reverse('script_catalogue', args=[language])}?{edition}"


@require_safe
@cache_control(private=True, max_age=YEAR_SECONDS, immutable=True)
def catalogue(request: HttpRequest, language: str) -> HttpResponseBase:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["kisarra_site"])(request)
