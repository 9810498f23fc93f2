from django import template

from game.news import presenters, selectors

register = template.Library()


@register.inclusion_tag("news/_site_feed.html")
def site_feed() -> dict[str, object]:
    return {"notices": [presenters.notice_of(each) for each in selectors.latest_bulletins()]}
