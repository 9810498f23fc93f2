"""A match's log in words."""

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext, gettext_lazy

from game.matches.log import Event
from game.matches.models import LogEntry

SENTENCES = {
    Event.PAUSED: gettext_lazy("{actor} paused the match."),
    Event.RESUMED: gettext_lazy("{actor} resumed the match."),
    Event.PAUSE_RAN_OUT: gettext_lazy("The pause reached its limit, and the match went on."),
    Event.EXTENDED: gettext_lazy("{actor} extended the deadline to {until}."),
    Event.CLOSED_TURN: gettext_lazy("{actor} closed the turn."),
    Event.BOT_ASKED: gettext_lazy("{actor} had a bot keep the seat of {subject}."),
    Event.REMOVED: gettext_lazy("{actor} removed {subject}, and gave the seat to a bot."),
    Event.INVITED: gettext_lazy("{actor} invited a substitute for {subject}."),
    Event.REVOKED: gettext_lazy("{actor} cancelled the invitation to replace {subject}."),
    Event.INVITATION_LAPSED: gettext_lazy(
        "The invitation to replace {subject} lapsed, and its link no longer works."
    ),
    Event.APPLIED: gettext_lazy(
        "{actor} asked to replace {subject}. Players can object until {until}."
    ),
    Event.AGREED: gettext_lazy("{actor} agreed to the substitute for {subject}."),
    Event.OBJECTED: gettext_lazy(
        "{actor} objected to the substitute for {subject}, which cancelled the invitation."
    ),
    Event.GUEST_UNSEATED: gettext_lazy(
        "A guest logged in as {actor}, who may not hold seat {seat}. A bot has it now."
    ),
    Event.GUEST_KNEW_MORE: gettext_lazy(
        "A guest who once had a part in this match logged in as {actor}."
    ),
    Event.SUBSTITUTED: gettext_lazy("{actor} took the place of {subject}."),
    Event.REINSTATED: gettext_lazy("{actor} cancelled the surrender of {subject}."),
    Event.HANDED_OVER: gettext_lazy("{actor} made {subject} the organizer."),
    Event.CLAIMED: gettext_lazy("{actor} took over as organizer of the stalled match."),
    Event.ENDED: gettext_lazy("{actor} ended the match."),
    Event.ENDED_BY_ADMIN: gettext_lazy("An admin ended the match, whose turn could not be played."),
    Event.CONCEDED: gettext_lazy(
        "Nobody had vanished, so that counts as a rated loss for {actor}."
    ),
    Event.UNRATED: gettext_lazy("The match is no longer rated."),
    Event.LINK_WITHDRAWN: gettext_lazy(
        "{actor} withdrew the link to the replay, which has a new one."
    ),
    Event.RESIGNED: gettext_lazy("{subject} resigned."),
    Event.MISSED: gettext_lazy("{subject} missed a turn."),
    Event.BOT_STEPPED_IN: gettext_lazy("A bot began to keep the seat of {subject}."),
    Event.RETURNED: gettext_lazy("{subject} returned."),
    Event.VACATION: gettext_lazy("{subject} went on vacation until {until}."),
    Event.VACATION_OVER: gettext_lazy("The vacation of {subject} ended."),
    Event.DOWNTIME: gettext_lazy("The site was down, so the deadline moved to {until}."),
    Event.DESERTED: gettext_lazy(
        "Nobody is playing. Unless somebody returns, the match ends on {until}."
    ),
    Event.ABANDONED: gettext_lazy("Nobody returned, so the match ended."),
}


def line_of(entry: LogEntry) -> str:
    nobody, seat = gettext("a former player"), (entry.seat or 0) + 1
    vacant = (
        nobody if entry.seat is None else gettext("the player in seat {seat}").format(seat=seat)
    )
    names = {
        "actor": entry.actor.username if entry.actor else nobody,
        "subject": entry.subject.username if entry.subject else vacant,
    }
    until = entry.until and render_to_string("site/_time.html", {"moment": entry.until})
    isolated = {part: format_html("<bdi>{}</bdi>", name) for part, name in names.items()}
    return format_html(str(SENTENCES[Event[entry.event]]), until=until, seat=seat, **isolated)
