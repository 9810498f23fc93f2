"""Lets the settings page, whose app is below this one, list the muted players."""

from django.template import Context, Library

from game.chat import selectors

register = Library()


@register.inclusion_tag("chat/_muted_players.html", takes_context=True)
def muted_players(context: Context) -> dict[str, object]:
    user = context["user"]
    return {"muted": selectors.muted_by(user), "blocked": list(selectors.blocked_by(user))}
