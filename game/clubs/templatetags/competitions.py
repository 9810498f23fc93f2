"""The way back from a finished match to its competition."""

from uuid import UUID

from django import template
from django.template import RequestContext

from game.clubs.models import Competition
from game.clubs.selectors import competitions

register = template.Library()


@register.simple_tag(takes_context=True)
def competition_of(context: RequestContext, match_id: str) -> Competition | None:
    user = context["user"]
    visible = competitions.visible_to(user if user.is_authenticated else None)
    return visible.filter(fixtures__match=UUID(match_id)).defer("settings").first()
