from email.utils import make_msgid

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_message_id() -> str:
    return make_msgid(domain=settings.DEFAULT_FROM_EMAIL.rpartition("@")[2].rstrip("> "))


class Letter(models.Model):
    """A mail that no server has taken yet. The row goes once one has."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    address = models.CharField(max_length=254)
    subject = models.TextField()
    body = models.TextField()
    headers = models.JSONField(default=dict)
    # The same on every try, so that a mailbox can tell a repeat after a crash from a new mail.
    message_id = models.TextField(default=new_message_id)
    written_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    next_try_at = models.DateTimeField(default=timezone.now, db_index=True)
    sending = models.BooleanField(default=False)
    tries = models.PositiveIntegerField(default=0)
    last_error = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name = "waiting mail"
        verbose_name_plural = "waiting mail"

    def __str__(self) -> str:
        return f"Mail {self.pk}"
