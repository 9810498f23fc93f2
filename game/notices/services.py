"""Mails reminders. All of it is safe to repeat, and to run in two workers at once."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.accounts import mail
from game.accounts.models import User
from game.games import ruleset_for
from game.mail import services as outbox
from game.mail.models import Letter
from game.matches import queueing
from game.matches.models import Match, Orders
from game.notices import selectors
from game.notices.models import Reminder
from game.notices.selectors import Due

REMIND = "notices.remind"
SWEEP = "notices.sweep"

_WORTH_SENDING_FOR = timedelta(days=3)
_SUBJECTS = {Reminder.Kind.TURN: _("Your turn"), Reminder.Kind.DEADLINE: _("Deadline soon")}


def queue_reminders(match: Match, **signal: object) -> None:
    queueing.enqueue(REMIND, match.pk)


def send_due(match_id: UUID | None = None) -> None:
    for due in selectors.due_reminders(match_id):
        _write_once(due)


@transaction.atomic
def _write_once(due: Due) -> None:
    claim, is_new = Reminder.objects.get_or_create(
        match=due.match,
        user=due.user,
        turn_step=due.match.turn_step,
        kind=due.kind,
        defaults={"sent_at": timezone.now()},
    )
    if is_new:
        with translation.override(due.user.language):
            claim.letter = _write(due)
        claim.save(update_fields=["letter"])


def _write(due: Due) -> Letter:
    match, user = due.match, due.user
    unsubscribe = mail.link(reverse("notices:unsubscribe", args=[selectors.unsubscribe_key(user)]))
    context = {
        "name": user.username,
        "match": match.name,
        "game": ruleset_for(match.game).title,
        "is_late": due.kind == Reminder.Kind.DEADLINE,
        "deadline": match.deadline and _moment(match.deadline.astimezone(user.zone)),
        "zone": user.zone.key.replace("_", " "),
        "link": mail.link(match.get_absolute_url()),
        "unsubscribe": unsubscribe,
    }
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    body = render_to_string("notices/reminder.txt", context)
    subject = f"{_SUBJECTS[due.kind]}: {match.name}"
    lasts = match.deadline - timezone.now() if match.deadline else _WORTH_SENDING_FOR
    return outbox.post(user.pk, user.email, subject, body, lasts, headers)


def _moment(local: datetime) -> str:
    # Translators: A format of Django's `date` filter, which here gives "Friday 03 July, 18:00".
    pattern = gettext("l d F, H:i")
    return f"{date_format(local, pattern)} {local:%Z}"


def withdraw_outdated() -> None:
    """A reminder that an outage held back is not sent once it is answered or unwanted."""
    owed = Orders.objects.filter(
        seat__match=OuterRef("match"),
        seat__user=OuterRef("user"),
        step=OuterRef("match__step"),
        sent_at=None,
    )
    wanted = Q(kind=Reminder.Kind.TURN, user__mail_turns=True) | Q(
        kind=Reminder.Kind.DEADLINE, user__mail_deadlines=True
    )
    current = Q(Exists(owed), turn_step=F("match__turn_step"), match__status=Match.Status.RUNNING)
    _withdraw(Reminder.objects.exclude(wanted & current, letter__address=F("user__email")))


def forget_reminders(user: User) -> None:
    """Anyone's waiting reminder may name the account in a title, so all are written afresh."""
    _withdraw(Reminder.objects.all())
    Reminder.objects.filter(user=user).delete()


@transaction.atomic
def _withdraw(reminders: QuerySet[Reminder]) -> None:
    """One that is on its way keeps its claim, or it would be sent twice."""
    letters = list(reminders.filter(letter__isnull=False).values_list("letter", flat=True))
    Reminder.objects.filter(letter__in=letters, letter__sending=False).delete()
    Letter.objects.filter(pk__in=letters).delete()


def forget_past_turns() -> None:
    old = Reminder.objects.filter(sent_at__lt=timezone.now() - selectors.BETWEEN_TURN_MAILS)
    old.filter(
        Q(turn_step__lt=F("match__turn_step")) | Q(match__status=Match.Status.FINISHED)
    ).delete()
