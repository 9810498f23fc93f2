"""The file of an account's data. It is kept in the database, so that any web host can serve it."""

from django.conf import settings
from django.db import models


class Download(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    asked_at = models.DateTimeField(auto_now_add=True)
    # When a worker last wrote to it. After a long silence the work is begun again.
    worked_at = models.DateTimeField(null=True)
    # Null until the file is whole.
    size = models.PositiveBigIntegerField(null=True)
    failed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Download {self.pk}"

    @property
    def is_ready(self) -> bool:
        return self.size is not None


class Piece(models.Model):
    """A compressed stretch of the file. The pieces follow each other by id."""

    download = models.ForeignKey(Download, models.CASCADE, related_name="pieces")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"Piece {self.pk}"
