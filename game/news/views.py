from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.matches.selectors import public_step, visit_of
from game.news import presenters


@require_safe
def feed(request: HttpRequest, match_id: UUID) -> HttpResponse:
    user = request.user
    visit = visit_of(user, match_id) if user.is_authenticated else None
    if visit is None:
        raise Http404
    step = visit.match.step if visit.seat else public_step(visit.match)
    return render(request, "news/_feed.html", {"stories": presenters.stories_of(visit.match, step)})
