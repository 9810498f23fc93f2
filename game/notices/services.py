"""Mails reminders. All of it is safe to repeat, and to run in two workers at once."""

from uuid import UUID

from django.db.models import F, Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from game.accounts import mail
from game.accounts.models import User
from game.matches import queueing
from game.matches.models import Match
from game.notices import selectors
from game.notices.models import Reminder
from game.notices.selectors import Due
from game.rulesets import ruleset_for

REMIND = "notices.remind"
SWEEP = "notices.sweep"

_SUBJECTS = {Reminder.Kind.TURN: "Your turn", Reminder.Kind.DEADLINE: "Deadline soon"}


def queue_reminders(match: Match, **signal: object) -> None:
    queueing.enqueue(REMIND, match.pk)


def send_due(match_id: UUID | None = None) -> None:
    """Stops at a mail server that is out of order. The next sweep tries again."""
    for listed in selectors.due_reminders(match_id):
        # The player may have answered while the mails before this one went out.
        for due in selectors.due_reminders(listed.match.pk, listed.user):
            if not _send_once(due):
                return


def _send_once(due: Due) -> bool:
    claim, is_new = Reminder.objects.get_or_create(
        match=due.match,
        user=due.user,
        turn_step=due.match.turn_step,
        kind=due.kind,
        defaults={"sent_at": timezone.now()},
    )
    if is_new and not _send(due):
        claim.delete()
        return False
    return True


def _send(due: Due) -> bool:
    match, user = due.match, due.user
    unsubscribe = mail.link(reverse("notices:unsubscribe", args=[selectors.unsubscribe_key(user)]))
    context = {
        "name": user.username,
        "match": match.name,
        "game": ruleset_for(match.game).title,
        "is_late": due.kind == Reminder.Kind.DEADLINE,
        "deadline": match.deadline and f"{match.deadline.astimezone(user.zone):%A %d %B, %H:%M %Z}",
        "zone": user.zone.key.replace("_", " "),
        "link": mail.link(match.get_absolute_url()),
        "unsubscribe": unsubscribe,
    }
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    body = render_to_string("notices/reminder.txt", context)
    return mail.send(user.email, f"{_SUBJECTS[due.kind]}: {match.name}", body, headers)


def forget_reminders(user: User, **signal: object) -> None:
    Reminder.objects.filter(user=user).delete()


def forget_past_turns() -> None:
    old = Reminder.objects.filter(sent_at__lt=timezone.now() - selectors.BETWEEN_TURN_MAILS)
    old.filter(
        Q(turn_step__lt=F("match__turn_step")) | Q(match__status=Match.Status.FINISHED)
    ).delete()
