"""The scene and the panels of a visit's board, each named by the end of its address."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from html import escape
from typing import Any

import msgspec
from django.core.exceptions import BadRequest
from django.http import Http404, QueryDict
from django.utils.functional import cached_property
from django.utils.safestring import mark_safe

from game.boards import drawn, responses
from game.boards.board import Viewpoint
from game.games.boards import board_for
from game.matches import selectors
from game.matches.selectors import Visit
from game.play import presenters

logger = logging.getLogger(__name__)

SCENE = "scene/"
_KNOWN_BY_THE_VISIT = ("view", "report_of", "piles")


class Parts:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._board = visit, board_for(visit.match.game)

    @cached_property
    def viewpoint(self) -> Viewpoint[Any, Any, Any]:
        return presenters.viewpoint_of(self._visit)

    @cached_property
    def urls(self) -> dict[str, str]:
        return presenters.urls_of(self._visit.match)

    def text(self, address: str) -> str:
        """Raises Http404 and BadRequest."""
        path, _, query = address.partition("?")
        viewpoint = self.viewpoint
        if path == SCENE:
            return drawn.once(
                self._key(viewpoint, path),
                lambda: msgspec.json.encode(self._board.scene(viewpoint)).decode(),
            )
        name = path.removeprefix("panels/").removesuffix("/")
        if name not in self._board.panels or path != f"panels/{name}/":
            raise Http404
        panel = self._board.panels[name]
        if not panel.follows_draft:
            viewpoint = replace(viewpoint, draft=None, editable=False, piles=tuple)
        return drawn.once(
            self._key(viewpoint, path, query),
            lambda: responses.panel_text(panel, viewpoint, self.urls, QueryDict(query)),
        )

    def enclosed(self, addresses: Iterable[str]) -> str:
        """Markup for an answer about something else, which `static/play/bundles.js` unpacks.

        A part that fails is left out, and the page learns why when it asks for that one alone."""
        markup = []
        for address in {each.partition("?")[0]: each for each in addresses}.values():
            try:
                text = escape(self.text(address), quote=False)
            except (Http404, BadRequest):
                continue
            except Exception:
                logger.exception("A part of match %s could not be drawn", self._visit.match.pk)
                continue
            markup.append(f'<template data-part="{escape(address)}">{text}</template>')
        return mark_safe("".join(markup))

    def _key(self, viewpoint: Viewpoint[Any, Any, Any], *address: str) -> bytes:
        """The view and the reports go by their key, and the piles by the draft's revision."""
        match, seat, orders = self._visit.match, self._visit.seat, self._visit.orders
        view = selectors.view_key(seat) if seat else selectors.public_view_key(match)
        piles = (orders.pk, orders.revision) if orders and viewpoint.editable else None
        rest = [value for name, value in vars(viewpoint).items() if name not in _KNOWN_BY_THE_VISIT]
        return sha256(msgspec.json.encode((view, piles, rest, address))).digest()
