"""Who may see which work, the gallery, and scoreboards."""

from uuid import UUID

import msgspec
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Window
from django.db.models.functions import Rank, RowNumber

from game.accounts.models import User
from game.boards.editing import EditorKit
from game.clubs.models import Membership
from game.clubs.selectors.clubs import clubs_of
from game.editor import missions
from game.editor.models import Release, Report, Version, Work
from game.engine.errors import SetupError
from game.engine.missions.format import Mission
from game.games.editors import editor_for
from game.matches import selectors as matches
from game.matches.models import Seat

Audience = Release.Audience


def kit_of(work: Work) -> EditorKit:
    """For a map, whose game has one."""
    kit = editor_for(work.game)
    assert kit is not None
    return kit


def works_of(user: User | None) -> QuerySet[Work]:
    works = user.works.all() if user else Work.objects.none()
    return works.select_related("release").defer("data", "release__data").order_by("-saved_at")


def release_of(work: Work) -> Release | None:
    return Release.objects.select_related("club").filter(work=work).first()


def listed_for(user: User | None) -> QuerySet[Release]:
    """The gallery, and what the user's clubs' present members share there."""
    return _shown().filter(Q(audience=Audience.GALLERY) | _in_clubs_of(user))


def find(user: User | None, work_id: UUID) -> tuple[Work, Version] | None:
    """With the version that this visitor gets: its author the draft, and others the release."""
    if user and (own := user.works.filter(pk=work_id).first()):
        return own, own
    is_open = Q(audience__in=(Audience.LINK, Audience.GALLERY)) | _in_clubs_of(user)
    releases = _shown().filter(is_open, work=work_id)
    release = releases.select_related("work__author").defer("work__data").first()
    return (release.work, release) if release else None


def _shown() -> QuerySet[Release]:
    return Release.objects.filter(hidden=False, work__author__is_active=True)


def _in_clubs_of(user: User | None) -> Q:
    author_is_inside = Membership.objects.filter(
        club=OuterRef("club"), user=OuterRef("work__author"), role__in=Membership.INSIDE
    )
    return Q(Exists(author_is_inside), audience=Audience.CLUB, club__in=clubs_of(user))


def search(releases: QuerySet[Release], words: str, *, newest: bool) -> QuerySet[Release]:
    for word in words.split():
        named = Q(work__author__username__icontains=word)
        releases = releases.filter(Q(title__icontains=word) | Q(summary__icontains=word) | named)
    order = ("-shared_at",) if newest else ("-plays", "-shared_at")
    return releases.select_related("work__author").defer("data", "work__data").order_by(*order)


def key_of(work: Work, version: Version) -> str | None:
    """That of a mission's matches. None for a draft that cannot be read as one."""
    try:
        if isinstance(version, Release):
            mission = msgspec.convert(version.data, Mission)
        else:
            mission = missions.finished(work.game, version.data)
    except SetupError:
        return None
    return work.mission_key(missions.edition_of(mission))


def is_won_by_its_author(work: Work) -> bool:
    """As the draft now stands."""
    won = matches.attempts_by(work.author).filter(medal__gt=0, match__cut_short="")
    return won.filter(match__mission=key_of(work, work) or work.mission_key()).exists()


def scoreboard(key: str) -> QuerySet[Seat]:
    """Each player's best win, with its `place`, which equals share."""
    order = [F("match__attempt__medal").desc(), F("match__attempt__score").desc()]
    order.append(F("match__attempt__turns").asc())
    wins = Seat.objects.filter(
        match__mission=key, match__attempt__medal__gt=0, user__is_active=True
    )
    nth = Window(RowNumber(), partition_by="user", order_by=[*order, F("match__finished_at").asc()])
    return (
        Seat.objects.filter(pk__in=wins.annotate(nth=nth).filter(nth=1).values("pk"))
        .annotate(place=Window(Rank(), order_by=order))
        .select_related("user", "match__attempt")
        .defer("match__settings", "match__attempt__mission", "match__attempt__progress")
        .order_by(*order, "match__finished_at")
    )


def open_to_admins() -> QuerySet[Release]:
    """What is in the gallery, and whatever else has been reported."""
    reported = Exists(Report.objects.filter(release=OuterRef("pk")))
    return Release.objects.filter(Q(reported) | Q(audience=Audience.GALLERY) | Q(hidden=True))


def export_of(user: User) -> dict[str, object]:
    version = ("title", "summary", "data")
    releases = Release.objects.filter(work__author=user).order_by("shared_at")
    reports = Report.objects.filter(reporter=user).order_by("pk")
    return {
        "works": list(
            user.works.order_by("saved_at").values("id", "game", "kind", *version, "saved_at")
        ),
        "shared": list(
            releases.values("work", *version, "audience", "club", "hidden", "plays", "shared_at")
        ),
        "reports": list(reports.values("release", "reason", "made_at")),
    }
