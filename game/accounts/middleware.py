"""A guest logs in only once, so `last_login` cannot tell who is still around."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from game.accounts import services

Handler = Callable[[HttpRequest], HttpResponse]


def note_visits(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.user.is_authenticated:
            services.note_visit(request.user)
        return get_response(request)

    return middleware
