"""Django and the site's other middleware refuse with a page, which is no use to a program."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.api.bodies import too_large
from game.api.errors import JSON, RefusalError

Handler = Callable[[HttpRequest], HttpResponse]

PREFIX = "/api/"


def refuse_in_json(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        refused = request.path_info.startswith(PREFIX) and response.status_code >= 400
        if refused and response.get("Content-Type") != JSON:
            response.content, response["Content-Type"] = _explain(response).response().content, JSON
            response["Content-Length"] = len(response.content)
        return response

    return middleware


def _explain(response: HttpResponse) -> RefusalError:
    match response.status_code:
        case 403:
            return RefusalError("forbidden", "path", "That is not allowed.")
        case 404:
            return RefusalError("not_found", "path", "No such route. /api/v1/docs lists them.")
        case 405:
            return RefusalError("method_not_allowed", "method", f"Use {response['Allow']}.")
        case 413:
            return too_large(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        case status if status >= 500:
            return RefusalError("server_error", "server", "The server failed. Try again shortly.")
    return RefusalError("bad_request", "request", "Its host name, query or form cannot be used.")
