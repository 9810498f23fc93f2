from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models

from game.accounts.names import LONGEST_NAME, fold, validate_name

NAME_TAKEN = "That name is taken. Choose another."


class User(AbstractUser):
    username = models.CharField(
        max_length=LONGEST_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # SQLite ignores case in ASCII only, so the comparison that counts is made in Python.
    folded_name = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    # Names the browser that a guest arrived in, so that a double click makes one guest.
    arrival_key = models.UUIDField(null=True, unique=True, editable=False)

    class Meta:
        verbose_name = "account"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(folded_name=fold(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_TAKEN)
