from django import template

from game.matches import stuck

register = template.Library()


@register.inclusion_tag("admin/matches/_stuck_alert.html")
def stuck_alert() -> dict[str, object]:
    return {
        "failed": stuck.failed().count(),
        "overdue": stuck.overdue().count(),
        "silence": stuck.silent_worker(),
    }
