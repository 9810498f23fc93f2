"""Answers that several apps give alike."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from game.boards.board import Context, MapKit, Part, Viewpoint
from game.boards.phrases import translated
from game.engine.errors import InputError


def board_page(
    request: HttpRequest,
    page: Part[Any, Any, Any],
    viewpoint: Viewpoint[Any, Any, Any],
    urls: Mapping[str, str],
    **extra: object,
) -> HttpResponse:
    return render(request, page.template, _context(page, viewpoint, urls, request.GET) | extra)


def panel_text(
    panel: Part[Any, Any, Any],
    viewpoint: Viewpoint[Any, Any, Any],
    urls: Mapping[str, str],
    query: QueryDict,
) -> str:
    """Its template is not given the request, so the text follows from these alone."""
    return render_to_string(panel.template, _context(panel, viewpoint, urls, query)).strip()


def _context(
    part: Part[Any, Any, Any],
    viewpoint: Viewpoint[Any, Any, Any],
    urls: Mapping[str, str],
    query: QueryDict,
) -> Context:
    try:
        return {**part.context(viewpoint, query), "viewpoint": viewpoint, "urls": urls}
    except InputError as error:
        raise BadRequest(translated(error)) from error


def json(data: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), content_type="application/json")


def map_file(kit: MapKit, chosen: object, title: str) -> HttpResponse:
    return json_file(kit.write(chosen), title, "map")


def json_file(text: str | bytes, title: str, kind: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True) or 'untitled'}.{kind}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, "application/json", headers=headers)


def refusal(cause: object, status: int) -> HttpResponse:
    """As `refusalIn` reads it, in `static/site/requests.js`."""
    return HttpResponse(format_html('<p id="refusal">{}</p>', cause), status=status)
