"""Reads the mail that the site has sent."""

import re

from django.conf import settings


def links_in(mail):
    """As paths, so that a link to any other site is missed."""
    return re.findall(rf"{re.escape(settings.SITE_URL)}(/\S+)", mail.body)
