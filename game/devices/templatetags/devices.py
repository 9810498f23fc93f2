from django.template import Library, RequestContext

from game.devices import cookie, selectors

register = Library()


@register.inclusion_tag("devices/_list.html", takes_context=True)
def other_devices(context: RequestContext) -> dict[str, object]:
    here = cookie.this_device(context.request)
    return {"devices": [each for each in selectors.of(context["user"]) if each.pk != here]}
