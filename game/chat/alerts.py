"""The push about a private message."""

from django.urls import reverse
from django.utils.translation import gettext

from game.accounts.models import User
from game.chat import selectors
from game.chat.models import Message
from game.devices.services.alerts import Words, raise_alert


def whisper(message: Message) -> None:
    """One from each writer, until the recipient has read on."""
    if message.recipient:
        read = selectors.read_up_to(message.recipient, message.room)
        key = f"whisper {message.room} {message.sender_id} {read}"
        raise_alert(message.recipient.pk, key, "whisper", message_id=message.pk)


def word_whisper(user: User, message_id: int) -> Words | None:
    message = Message.objects.filter(pk=message_id, hidden=False).select_related("sender").first()
    if message is None or message.pk <= selectors.read_up_to(user, message.room):
        return None
    if selectors.muted_by(user).contains(message.sender):
        return None
    title = gettext("%(name)s wrote to you") % {"name": message.sender.shown_name}
    return Words(title, "", reverse("play:match", args=[message.room]))
