"""Releases, and their moderation."""

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext

from game.accounts.models import User
from game.clubs.models import Club
from game.editor import missions, selectors
from game.editor.models import Release, Report, Version, Work
from game.engine import codec
from game.matches.errors import ConflictError

Audience = Release.Audience


def sound_map(work: Work, version: Version) -> object:
    """Raises ConflictError with its first problem."""
    for problem in selectors.kit_of(work).inspect(version.data).problems:
        raise ConflictError(gettext("The map is not ready. %(why)s") % {"why": problem.text})
    return version.data


def share(work: Work, audience: str, club: Club | None = None, *, latest: bool = False) -> None:
    """A work that is already shared keeps its release, unless `latest`. Raises SetupError too."""
    if audience == Audience.GALLERY and work.author.is_guest:
        raise ConflictError(gettext("Sign up to put something in the gallery."))
    releases = Release.objects.filter(work=work)
    is_shared = releases.exclude(audience=Audience.PRIVATE).exists()
    if audience == Audience.PRIVATE or (is_shared and not latest):
        releases.update(audience=audience, club=club)
        return
    columns = {name: getattr(work, name) for name in ("title", "summary", "seats", "revision")}
    columns |= {"data": _fit_to_share(work), "audience": audience, "club": club}
    with transaction.atomic():
        if Work.objects.select_for_update().filter(pk=work.pk).values("pk"):
            Release.objects.update_or_create(work=work, defaults=columns)


def _fit_to_share(work: Work) -> object:
    if work.is_map:
        return sound_map(work, work)
    mission = missions.playable(work.game, work.data)
    if not selectors.is_won_by_its_author(work):
        raise ConflictError(gettext("Win the mission as it now stands, and then you can share it."))
    return codec.plain(mission)


def count_a_play(version: Version) -> None:
    """Its author gets the draft, and so is not counted."""
    if isinstance(version, Release):
        Release.objects.filter(pk=version.pk).update(plays=F("plays") + 1)


def report(release: Release, user: User, reason: str) -> None:
    """A second report of the same work takes the place of the first, and opens it again."""
    Report.objects.update_or_create(
        release=release, reporter=user, defaults={"reason": reason, "resolved": False}
    )


def set_hidden(release: Release, hidden: bool) -> None:
    Release.objects.filter(pk=release.pk).update(hidden=hidden)
