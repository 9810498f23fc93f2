"""A club, its people, and what they keep there."""

import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from game.lobby.models import Table
from game.matches.models import LONGEST_TITLE

LONGEST_NOTICE = 500


class Club(models.Model):
    id = models.UUIDField(primary_key=True, editable=False)
    name = models.CharField(max_length=LONGEST_TITLE)
    # A private club shows outsiders nothing, and is joined by its link alone.
    public = models.BooleanField(default=False)
    by_approval = models.BooleanField(default=False)
    join_key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        """The admin's log keeps this for ever, so it is not the name."""
        return f"Club {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.pk])

    @property
    def join_url(self) -> str:
        return reverse("clubs:by_link", args=[self.join_key])


class Membership(models.Model):
    class Role(models.TextChoices):
        OWNER = "owner", _("Owner")
        ORGANIZER = "organizer", _("Organizer")
        MEMBER = "member", _("Member")
        APPLICANT = "applicant", _("Asks to join")
        # The link then only lets them ask.
        REMOVED = "removed", _("Removed")

    ORGANIZING = (Role.OWNER, Role.ORGANIZER)
    INSIDE = (*ORGANIZING, Role.MEMBER)

    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    joined_at = models.DateTimeField(auto_now_add=True)
    # The competition whose link brought an applicant, and which they enter once admitted.
    came_for = models.ForeignKey(
        "Competition", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=("club", "user"), name="in_a_club_once"),)

    def __str__(self) -> str:
        return f"Membership {self.pk}"


class Notice(models.Model):
    id = models.UUIDField(primary_key=True, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="notices")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.CharField(max_length=LONGEST_NOTICE)
    posted_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "club announcement"

    def __str__(self) -> str:
        return f"Announcement {self.pk}"


class SavedRules(models.Model):
    id = models.UUIDField(primary_key=True, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="saved_rules")
    name = models.CharField(max_length=LONGEST_TITLE)
    # The other fields of a `lobby.services.tables.Plan`.
    plan = models.JSONField()

    class Meta:
        verbose_name_plural = "saved rules"

    def __str__(self) -> str:
        return f"Rules {self.pk}"


class ClubTable(models.Model):
    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="of_club")
    club = models.ForeignKey(Club, models.CASCADE, related_name="tables")

    def __str__(self) -> str:
        return f"Club table {self.pk}"
