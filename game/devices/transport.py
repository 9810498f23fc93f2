"""Signs, encrypts and posts one push. An endpoint comes from a browser, and so is not trusted.

The libraries are imported when first used, since they would add a quarter second to every start.
"""

import base64
from collections.abc import Mapping
from email.utils import parseaddr
from enum import Enum
from http import HTTPStatus

from cryptography.hazmat.primitives import serialization as formats
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.http.request import validate_host
from django.utils.crypto import salted_hmac

from game.devices.models import Device

PATIENCE_SECONDS = 5
KEPT_FOR_SECONDS = 12 * 60 * 60


class Outcome(Enum):
    TAKEN = "taken"
    GONE = "gone"
    REFUSED = "refused"
    TRY_LATER = "try later"


def public_key() -> str:
    point = formats.Encoding.X962, formats.PublicFormat.UncompressedPoint
    return base64.urlsafe_b64encode(_key().public_key().public_bytes(*point)).decode().rstrip("=")


def is_push_service(endpoint: str) -> bool:
    """Read by the parser that will post to it. A port makes it another host."""
    import httpx

    try:
        url = httpx.URL(endpoint)
    except httpx.InvalidURL:
        return False
    is_plain = url.scheme == "https" and not url.userinfo
    return is_plain and validate_host(url.netloc.decode(), settings.PUSH_HOSTS)


def seal(device: Device, message: Mapping[str, str]) -> tuple[bytes, dict[str, str]]:
    """The body and the headers. Raises ValueError if the device's keys are no keys."""
    from webpush import WebPush, WebPushSubscription

    key, pem = _key(), formats.Encoding.PEM
    sender = WebPush(
        key.private_bytes(pem, formats.PrivateFormat.PKCS8, formats.NoEncryption()),
        key.public_key().public_bytes(pem, formats.PublicFormat.SubjectPublicKeyInfo),
        # Apple's service refuses a contact at localhost, which is the default.
        subscriber=parseaddr(settings.DEFAULT_FROM_EMAIL)[1].replace("@localhost", "@example.com"),
        ttl=KEPT_FOR_SECONDS,
    )
    keys = {"auth": device.auth, "p256dh": device.p256dh}
    sealed = sender.get(dict(message), WebPushSubscription(endpoint=device.endpoint, keys=keys))
    return sealed.encrypted, sealed.headers


def post(device: Device, message: Mapping[str, str]) -> Outcome:
    import httpx

    if not is_push_service(device.endpoint):
        return Outcome.GONE
    body, headers = seal(device, message)
    try:
        # Streamed, so that the answer's body is never read.
        with httpx.stream(
            "POST",
            device.endpoint,
            content=body,
            headers=headers,
            timeout=PATIENCE_SECONDS,
            follow_redirects=False,
        ) as answer:
            status = answer.status_code
    except httpx.HTTPError:
        return Outcome.TRY_LATER
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome.GONE
    if status == HTTPStatus.TOO_MANY_REQUESTS or httpx.codes.is_server_error(status):
        return Outcome.TRY_LATER
    return Outcome.TAKEN if httpx.codes.is_success(status) else Outcome.REFUSED


def _key() -> ec.EllipticCurvePrivateKey:
    """Follows from the site's secret key, so every process and every backup has it."""
    digest = salted_hmac("devices.push", "key", algorithm="sha256").digest()
    # 31 bytes are always below the curve's order.
    return ec.derive_private_key(int.from_bytes(digest[:31]) + 1, ec.SECP256R1())
