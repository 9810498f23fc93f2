"""A moment as a value, so that it can stand inside a translated sentence."""

from datetime import datetime

from django.template import Library
from django.template.loader import render_to_string

register = Library()


@register.simple_tag
def timed(moment: datetime) -> str:
    return render_to_string("site/_time.html", {"moment": moment})
