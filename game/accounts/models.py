from typing import Any
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.accounts.names import LONGEST_NAME, fold, outline, validate_name

NAME_TAKEN = _("That name is taken. Choose another.")
NAME_LOOKS_TAKEN = _("That name looks too much like another player's. Choose another.")
LONGEST_TOKEN_NAME = 40


class User(AbstractUser):
    """An account that is not active is suspended, or with `erased_at` deleted by its owner."""

    username = models.CharField(
        max_length=LONGEST_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # SQLite ignores case in ASCII only, so the comparison that counts is made in Python.
    folded_name = models.TextField(unique=True, editable=False)
    # Not unique: accounts from before this check may look alike, and keep their names.
    name_outline = models.TextField(db_index=True, editable=False, default="")
    is_guest = models.BooleanField("guest", default=False, editable=False)
    # Names the browser that a guest arrived in, so that a double click makes one guest.
    arrival_key = models.UUIDField(null=True, unique=True, editable=False)
    email_confirmed = models.BooleanField(default=False, editable=False)
    time_zone = models.CharField(max_length=64, blank=True)
    # Empty to follow the browser.
    chosen_language = models.CharField(max_length=10, blank=True, editable=False, default="")
    # That of the last visit, for mail and pushes.
    browser_language = models.CharField(max_length=10, editable=False, default="en")
    # The one that it wears, of those that it has bought in the store.
    emblem = models.CharField(max_length=20, blank=True, editable=False)
    mail_turns = models.BooleanField("mail me when it is my turn", default=False)
    mail_deadlines = models.BooleanField("mail me when a deadline is near", default=False)
    last_seen = models.DateTimeField(default=timezone.now, editable=False)
    # Counting it up ends every session that the account has.
    session_epoch = models.PositiveIntegerField(default=0, editable=False)
    erased_at = models.DateTimeField("deleted", null=True, editable=False)
    # Set when a token first acts for the account. Only an admin can clear it.
    is_program = models.BooleanField("run by a program", default=False)

    class Meta:
        verbose_name = "account"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name, self.name_outline = fold(self.username), outline(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(folded_name=fold(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_TAKEN)
        if self.has_look_alike():
            raise ValidationError(NAME_LOOKS_TAKEN)

    def has_look_alike(self) -> bool:
        """Whether a name that this account is about to take looks like another's."""
        alike = User.objects.filter(name_outline=outline(self.username))
        return alike.exists() and not alike.filter(pk=self.pk).exists()

    def get_session_auth_hash(self) -> str:
        signature = super().get_session_auth_hash()
        return f"{signature}.{self.session_epoch}" if self.session_epoch else signature

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    @property
    def language(self) -> str:
        return self.chosen_language or self.browser_language

    @property
    def bare_name(self) -> str:
        """Without the mark that follows a guest's chosen name."""
        return self.username.partition(" (")[0]

    @property
    def is_nameless(self) -> bool:
        return self.is_guest and self.username == f"Guest {self.pk}"

    @property
    def shown_name(self) -> str:
        """What other players read. Nobody can type brackets, so the mark cannot be imitated."""
        if self.is_program:
            return gettext("%(name)s (program)") % {"name": self.username}
        return self.username


class Token(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=LONGEST_TOKEN_NAME)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name
