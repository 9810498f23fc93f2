"""`{% route %}` is `{% url %}` with a memory, for the match page, which names a dozen routes."""

from functools import lru_cache

from django.template import Library
from django.urls import reverse

register = Library()


@register.simple_tag
@lru_cache(maxsize=2**14)
def route(name: str, *arguments: str) -> str:
    return reverse(name, args=arguments)
