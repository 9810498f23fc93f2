"""The health check, and the page for a bad request."""

from django.core.exceptions import BadRequest, DisallowedHost, TooManyFieldsSent
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        return HttpResponse("database unavailable\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    match exception:
        case BadRequest():
            cause = str(exception)
        case DisallowedHost():
            cause = "The site does not answer to this host name. ALLOWED_HOSTS lists its names."
        case TooManyFieldsSent():
            cause = "The request has too many fields."
        case _:
            cause = "The server could not read the request."
    return HttpResponse(render_to_string("400.html", {"cause": cause}), status=400)
