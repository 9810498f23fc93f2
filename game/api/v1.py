"""Version 1: its routes, who may call them, and how each kind of refusal is worded."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.operation import Operation
from ninja.parser import Parser

from game.api import bodies
from game.api.access import PersonalToken
from game.api.errors import RefusalError
from game.api.routes import competitions, debriefs, matches, site, tables
from game.engine.errors import IllegalOrdersError, InputError, OrdersError
from game.matches.errors import ConflictError

LARGEST_FORM_BYTES = 16 * bodies.KIB
NO_TOKEN = "Send `Authorization: Bearer TOKEN`, with a token from your account's settings."


class _Forms(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return bodies.read(request, LARGEST_FORM_BYTES)


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__


api = _Api(
    title="Kisarra",
    version="1",
    description="Programs play by the same rules and limits as people, and see the same.",
    urls_namespace="api-v1",
    auth=PersonalToken(),
    parser=_Forms(),
    openapi_url=None,
)
for routes in (site, tables, matches, debriefs, competitions):
    api.add_router("", routes.router)


def _refuse(request: HttpRequest, error: Any) -> HttpResponse:
    return _refusal_of(error).response()


def _refusal_of(error: BaseException | None) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case AuthenticationError():
            return RefusalError("unauthorized", "Authorization", NO_TOKEN)
        case HttpError():
            # Ninja wraps whatever the parser raises.
            return _refusal_of(error.__cause__)
        case ValidationError(errors=[first, *_]):
            source, *trail = first["loc"]
            # Within a body, Ninja begins with the name of the route's argument.
            place = bodies.place_of(trail[1:] if source == "body" else trail)
            return RefusalError("invalid_value", place, f"{first['msg']}.")
        case IllegalOrdersError():
            return RefusalError("illegal_orders", error.place or "body", error.cause)
        case OrdersError():
            return RefusalError("malformed_orders", error.place or "body", error.cause)
        case InputError():
            return RefusalError("invalid_value", error.place or "body", error.cause)
        case ConflictError():
            return RefusalError("conflict", "request", str(error))
    raise AssertionError("this error has no wording") from error


for kind in (RefusalError, HttpError, ValidationError, InputError, ConflictError):
    api.add_exception_handler(kind, _refuse)
