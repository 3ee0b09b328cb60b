"""A player's own profile."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import current_player
from accounts.rate_limits import count_against
from game.features import Figure, Panel, gathered
from game.jobs import runner
from game.jobs.views import answer
from game.models import Match
from game.table.shown_match import shown_match
from pazaak_site.jobs import DataDownload

PAGE = 15


def _finished(player: Player) -> QuerySet[Match]:
    return Match.objects.of(player).exclude(ending="").with_players()


@require_safe
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    if (player := current_player(request)) is None:
        return render(request, "pages/no_profile.html")
    history, before = _finished(player).order_by("-id"), request.GET.get("before", "")
    if before.isascii() and before.isdigit() and len(before) < 18:
        history = history.filter(pk__lt=int(before))
    page = list(history[: PAGE + 1])
    parts = gathered(lambda feature: feature.profile(player))
    context = {
        "figures": [part for part in parts if isinstance(part, Figure)],
        "panels": [part for part in parts if isinstance(part, Panel)],
        "history": [shown_match(match, match.seat_of(player)) for match in page[:PAGE]],
        "older": page[PAGE - 1].pk if len(page) > PAGE else None,
        "is_first_page": not before,
    }
    return render(request, "pages/profile.html", context)


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    if (player := current_player(request)) is None:
        return redirect("profile")
    count_against("downloads", player.pk)
    return answer(request, runner.start(DataDownload, player.pk, player))
