"""A room's chat. A change is answered with 204, or with its refusal as `#refusal`."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, cast
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied, ValidationError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from game.accounts import limits
from game.accounts.models import User
from game.boards import responses
from game.chat import presenters, rooms
from game.chat.forms import ChosenMessageForm, MessageForm, PageForm, PingForm, ReportForm
from game.chat.models import TEAM
from game.chat.rooms import Room
from game.chat.services import talking
from game.matches.errors import ConflictError

TOO_MANY_MESSAGES = _("You are writing too fast. Wait a minute, then send it again.")
TOO_MANY_REPORTS = _("You have sent many reports. Wait a minute, then send this one again.")

RoomView = Callable[[HttpRequest, User, Room], HttpResponse | None]


def for_its_people(view: RoomView) -> Callable[..., HttpResponse]:
    @wraps(view)
    def in_room(request: HttpRequest, room_id: UUID) -> HttpResponse:
        if not request.user.is_authenticated:
            raise PermissionDenied
        room = rooms.find(request.user, room_id)
        if room is None:
            raise Http404
        try:
            return view(request, request.user, room) or HttpResponse(status=HTTPStatus.NO_CONTENT)
        except ValidationError as error:
            return responses.refusal(error.messages[0], HTTPStatus.UNPROCESSABLE_ENTITY)
        except ConflictError as error:
            return responses.refusal(str(error), HTTPStatus.CONFLICT)

    return in_room


@require_safe
@for_its_people
def log(request: HttpRequest, user: User, room: Room) -> HttpResponse:
    shown = presenters.log_of(user, room, **_cleaned(PageForm(request.GET)))
    return render(request, "chat/log.html", {"log": shown})


@require_POST
@for_its_people
def say(request: HttpRequest, user: User, room: Room) -> HttpResponse | None:
    message = _cleaned(MessageForm(request.POST))
    if not limits.allows(request, "chat"):
        return responses.refusal(TOO_MANY_MESSAGES, HTTPStatus.TOO_MANY_REQUESTS)
    talking.post(user, room, **message)
    return None


@require_POST
@for_its_people
def ping(request: HttpRequest, user: User, room: Room) -> HttpResponse | None:
    posted = _cleaned(PingForm(request.POST))
    if not limits.allows(request, "chat"):
        return responses.refusal(TOO_MANY_MESSAGES, HTTPStatus.TOO_MANY_REQUESTS)
    point = round(posted["x"], 2), round(posted["y"], 2)
    talking.post(user, room, text="", to=TEAM, ticket=posted["ticket"], point=point)
    return None


@require_POST
@for_its_people
def read(request: HttpRequest, user: User, room: Room) -> None:
    talking.mark_read(user, room, _cleaned(ChosenMessageForm(request.POST))["message"])


@require_POST
@for_its_people
def mute(request: HttpRequest, user: User, room: Room) -> None:
    talking.mute_sender(user, room, _cleaned(ChosenMessageForm(request.POST))["message"])


@require_POST
@for_its_people
def report(request: HttpRequest, user: User, room: Room) -> HttpResponse | None:
    posted = _cleaned(ReportForm(request.POST))
    if not limits.allows(request, "report"):
        return responses.refusal(TOO_MANY_REPORTS, HTTPStatus.TOO_MANY_REQUESTS)
    talking.report(user, room, posted["message"], posted["reason"])
    return None


@require_POST
@login_required
def unmute(request: HttpRequest, user_id: int) -> HttpResponse:
    talking.unmute(cast(User, request.user), user_id)
    if "from_profile" in request.POST:
        return redirect("progression:profile", user_id)
    if "from_settings" not in request.POST:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    messages.success(request, gettext("You will see that player's messages again."))
    return redirect("account_settings")


@require_POST
@login_required
def block(request: HttpRequest, user_id: int) -> HttpResponse:
    talking.block(cast(User, request.user), get_object_or_404(User, pk=user_id, erased_at=None))
    return redirect("progression:profile", user_id)


def _cleaned(form: Form) -> dict[str, Any]:
    for errors in form.errors.as_data().values():
        raise errors[0]
    return form.cleaned_data
