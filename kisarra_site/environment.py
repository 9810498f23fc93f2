"""Reads the site's variables. A refusal names the variable at fault, and never its value."""

import os
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_WITH_LOG_IN = re.compile(r"(?P<scheme>[\w+]+://)(?P<user>[^:/]*):(?P<password>.*)@(?P<rest>.+)")


class UnsafeSettingsError(ImproperlyConfigured):
    """Its text names each variable at fault, and never its value."""


def text(name: str) -> str:
    """Compose hands over the lines of `.env` as they are, with any quotes round a value."""
    value = os.environ.get(name, "")
    return value[1:-1] if re.fullmatch(r"""(['"]).*\1""", value) else value


def names(name: str) -> list[str]:
    return [each.strip() for each in text(name).split(",") if each.strip()]


def number(name: str, default: int, least: int) -> int:
    digits = text(name).strip() or str(default)
    if not digits.isdecimal() or int(digits) < least:
        raise UnsafeSettingsError(f"{name} must be a whole number from {least}.")
    return int(digits)


def url(name: str) -> str:
    """With the password escaped, since `/`, `?` and `#` would otherwise end it."""
    address = text(name).strip()
    parts = _WITH_LOG_IN.fullmatch(address)
    # An @ may also come later, in an option's value.
    if not parts or re.search(r"/[^/?]*\?.*\b[a-z_]{4,}=[^&]*$", parts["password"]):
        return address
    user, password = (quote(parts[part], safe="%") for part in ("user", "password"))
    return f"{parts['scheme']}{user}:{password}@{parts['rest']}"


def parsed(name: str, parse: Callable[[str], dict[str, Any]], default: str = "") -> dict[str, Any]:
    try:
        return parse(url(name) or default)
    except (ValueError, ImproperlyConfigured):
        raise UnsafeSettingsError(
            f"{name} must be an address of a known kind, as in KIND://USER:PASSWORD@HOST:PORT."
        ) from None


def is_address(address: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(address)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
