"""Every refusal is JSON with a code, a place and a cause."""

from http import HTTPStatus
from typing import Literal

from django.http import HttpResponse
from pydantic import BaseModel, Field

Code = Literal[
    "bad_request",
    "malformed_json",
    "unauthorized",
    "forbidden",
    "not_found",
    "method_not_allowed",
    "conflict",
    "wrong_step",
    "too_large",
    "invalid_value",
    "malformed_orders",
    "illegal_orders",
    "rate_limited",
    "server_error",
]
STATUSES: dict[Code, HTTPStatus] = {
    "bad_request": HTTPStatus.BAD_REQUEST,
    "malformed_json": HTTPStatus.BAD_REQUEST,
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "method_not_allowed": HTTPStatus.METHOD_NOT_ALLOWED,
    "conflict": HTTPStatus.CONFLICT,
    "wrong_step": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus(413),
    "invalid_value": HTTPStatus(422),
    "malformed_orders": HTTPStatus(422),
    "illegal_orders": HTTPStatus(422),
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "server_error": HTTPStatus.INTERNAL_SERVER_ERROR,
}
HEADERS: dict[Code, dict[str, str]] = {
    "unauthorized": {"WWW-Authenticate": "Bearer"},
    "rate_limited": {"Retry-After": "60"},
}
JSON = "application/json"


class Error(BaseModel):
    code: Code
    place: str = Field(description="The part of the request at fault, such as `marches[0].to`.")
    cause: str = Field(description="For a person to read. Its wording may change.")


class RefusalError(Exception):
    def __init__(self, code: Code, place: str, cause: str) -> None:
        super().__init__(code, place, cause)
        self.code, self.place, self.cause = code, place, cause

    def response(self) -> HttpResponse:
        body = Error(code=self.code, place=self.place, cause=self.cause).model_dump_json()
        return HttpResponse(body, JSON, STATUSES[self.code], headers=HEADERS.get(self.code))
