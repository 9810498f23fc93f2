"""Template tags for links that go to other people."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.template import Context, Library
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe

from kisarra_site.production.configuration import LOOPBACK

register = Library()


@register.inclusion_tag("site/_share.html", takes_context=True)
def share(context: Context, path: str, field: str = "share-link") -> dict[str, object]:
    """The link, with its QR code. `field` is the id that the page's label names."""
    link = _for_others(context, path)
    return {"link": link, "field": field, "is_local": _is_local(link), "code": _code_of(link)}


@register.inclusion_tag("site/_preview.html", takes_context=True)
def preview(context: Context, title: str = "", game: str = "") -> dict[str, object]:
    """What a chat app shows of a link. Give a title only for what is public."""
    picture = static(f"{game}/preview.jpg" if game else "site/preview.jpg")
    return {
        "title": title,
        "picture": _for_others(context, picture) if "request" in context else "",
    }


def _for_others(context: Context, path: str) -> str:
    """Whoever runs the site may browse it at 127.0.0.1, while others reach it at SITE_URL."""
    link: str = context["request"].build_absolute_uri(path)
    return (
        settings.SITE_URL + path if _is_local(link) and not _is_local(settings.SITE_URL) else link
    )


def _is_local(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK


@lru_cache(maxsize=256)
def _code_of(link: str) -> SafeString:
    return mark_safe(segno.make_qr(link).svg_inline(omitsize=True, light="#fff"))
