"""Pieces of the match bar that never change, drawn once. Nearly every answer includes the bar."""

from functools import cache

from django.template import Library
from django.template.loader import render_to_string

register = Library()


@register.simple_tag
@cache
def seat_mark(seat: int) -> str:
    return render_to_string("site/_seat_mark.html", {"seat": seat})
