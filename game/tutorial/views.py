from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player
from game.table.views import sit_down
from game.tutorial import actions
from game.tutorial.lessons import LESSONS


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    first, *lessons = (each._replace(title=gettext(each.title)) for each in LESSONS.values())
    return render(request, "game/tutorial/learn.html", {"first": first, "lessons": lessons})


@require_POST
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in LESSONS:
        raise Http404
    return sit_down(request, actions.start(ensure_player(request), LESSONS[slug]))
