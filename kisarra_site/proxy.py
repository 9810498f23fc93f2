"""What follows from an https:// SITE_URL: a proxy or tunnel stands before the site."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from kisarra_site.production.configuration import LOOPBACK

Handler = Callable[[HttpRequest], HttpResponse]


def see_through_proxy(get_response: Handler) -> Handler:
    """Makes a request read as the visitor sent it, and keeps the cookies of a TLS one to TLS."""
    if not settings.SITE_URL.startswith("https:"):
        raise MiddlewareNotUsed
    public_host = urlsplit(settings.SITE_URL).netloc

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if visitor := _visitor(meta.get("HTTP_X_FORWARDED_FOR", "")):
            meta["REMOTE_ADDR"] = visitor
        host = meta.get("HTTP_HOST", "")
        # Some tunnels pass the host and say nothing of TLS, and others do the reverse.
        if host == public_host and not settings.SECURE_SSL_REDIRECT:
            meta.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        if request.is_secure() and split_domain_port(host)[0] in LOOPBACK:
            meta["HTTP_HOST"] = public_host
        response = get_response(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def _visitor(forwarded: str) -> str | None:
    """With fewer addresses than proxies the request missed an outer one, and all are trusted."""
    trusted = forwarded.split(",")[-settings.TRUSTED_PROXIES :] if settings.TRUSTED_PROXIES else []
    for address in trusted:
        # Some proxies add the visitor's port.
        for bare in (address.strip(), address.strip().rpartition(":")[0].strip("[]")):
            with suppress(ValueError):
                return str(ip_address(bare))
    return None
