import uuid
from urllib.parse import urlsplit

from django.conf import settings
from django.db import models

LONGEST_ENDPOINT = 1000
BROWSERS = {"google": "Chrome", "mozilla": "Firefox", "apple": "Safari", "windows": "Edge"}


class Device(models.Model):
    """A browser's push subscription."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # The account's session hash when it was added. Whatever ends its sessions changes that.
    log_in = models.CharField(max_length=100)
    added_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Device {self.pk}"

    @property
    def service(self) -> str:
        """The browsers that use its push service."""
        host = urlsplit(self.endpoint).hostname or ""
        return next((name for mark, name in BROWSERS.items() if mark in host), host)


class Alert(models.Model):
    """Something to push. It is worded as it goes, and stays for a while so that it goes once."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=120)
    kind = models.CharField(max_length=20)
    arguments = models.JSONField()
    raised_at = models.DateTimeField(auto_now_add=True)
    is_done = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "key"), name="alerted_once"),)

    def __str__(self) -> str:
        return f"Alert {self.pk}"
