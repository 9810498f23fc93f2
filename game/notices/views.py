from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from game.accounts.services import stop_reminders
from game.notices import selectors


@require_safe
def announcements(request: HttpRequest) -> HttpResponse:
    standing = selectors.standing_announcements()
    return render(request, "notices/announcements.html", {"announcements": standing})


# A mail program's one-click POST has no cookie. The signed key is what vouches for it.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    account = selectors.account_to_unsubscribe(key)
    if account and request.method == "POST":
        stop_reminders(account)
    status = HTTPStatus.OK if account else HTTPStatus.NOT_FOUND
    return render(request, "notices/unsubscribe.html", {"known": bool(account)}, status=status)
