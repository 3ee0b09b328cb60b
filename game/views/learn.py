from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player
from game import tutorial
from game.coach import coach
from game.engine.view import view_for
from game.lessons import LESSONS
from game.modes import mode_of
from game.views.table import seated, sit_down


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    first, *lessons = LESSONS.values()
    return render(request, "game/learn.html", {"first": first, "lessons": lessons})


@require_POST
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in LESSONS:
        raise Http404
    return sit_down(request, tutorial.start(ensure_player(request), LESSONS[slug]))


@require_safe
@never_cache
def advice(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = seated(request, code)
    if not mode_of(match).has_coach:
        return HttpResponse("The coach helps only in practice.", "text/plain", status=403)
    coaching = None if match.ending else coach(view_for(match.game.state, seat))
    return render(request, "game/table/coach.html", {"coaching": coaching})
