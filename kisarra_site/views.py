"""The page for a bad request."""

from django.core.exceptions import BadRequest, DisallowedHost, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    match exception:
        case BadRequest():
            cause = str(exception)
        case DisallowedHost():
            cause = gettext(
                "The site does not answer to this host name. ALLOWED_HOSTS lists its names."
            )
        case TooManyFieldsSent():
            cause = gettext("The request has too many fields.")
        case _:
            cause = gettext("The server could not read the request.")
    return HttpResponse(render_to_string("400.html", {"cause": cause}), status=400)
