from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from game.accounts.models import User


@require_safe
@login_required
def store(request: HttpRequest) -> HttpResponse:
    return render(request, "base.html")


@require_safe
def profile(request: HttpRequest, user_id: int) -> HttpResponse:
    player = get_object_or_404(User, pk=user_id, is_active=True)
    return render(request, "base.html", {"player": player})
