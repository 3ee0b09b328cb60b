"""A player's own profile."""

from django.db.models import Max, Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import current_player
from campaign.highscore.models import ALL_TIME
from campaign.models import Best, Campaign, Collector
from game.live import levels
from game.models import Match
from game.review.record_card import accuracy_chart, cards_dealt
from game.table.layout import sitters
from pazaak_site.player_data import data_of

PAGE = 15
MATCHES_FOR_ACCURACY, MATCHES_FOR_CARDS = 20, 100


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
    standing, campaigns = levels.standing_of(player), Campaign.objects.filter(player=player)
    finishes = campaigns.filter(finished_at__isnull=False).order_by("retries", "matches_played")
    context = {
        "standing": standing,
        "progress": levels.Progress.after(standing.level_wins),
        "collector": Collector.objects.filter(player=player).first(),
        **campaigns.aggregate(
            best_level=Max("level"), campaign_level=Max("level", filter=Q(is_current=True))
        ),
        "best_finish": finishes.first(),
        "highscore": Best.objects.filter(player=player, period=ALL_TIME).first(),
        "history": [
            (match, sitters(match, seat := match.seat_of(player))[1], match.winner == seat)
            for match in page[:PAGE]
        ],
        "older": page[PAGE - 1].pk if len(page) > PAGE else None,
        "is_first_page": not before,
    }
    return render(request, "pages/profile.html", context)


def _is_live_with_a_guest(match: Match) -> bool:
    return not match.opponent and any(player and player.is_guest for player in match.players)


@require_safe
@never_cache
def form(request: HttpRequest) -> HttpResponse:
    """The part of the profile that needs matches replayed and reviewed, so it loads afterwards."""
    if (player := current_player(request)) is None:
        return HttpResponse(status=204)
    recent = _finished(player).exclude(mode="tutorial").order_by("-id")[:MATCHES_FOR_CARDS]
    opened = [match for match in recent if match.is_open and not _is_live_with_a_guest(match)]
    context = {
        "chart": accuracy_chart(player, opened[:MATCHES_FOR_ACCURACY]),
        "dealt": cards_dealt(player, opened),
    }
    return render(request, "pages/form.html", context)


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    if (player := current_player(request)) is None:
        return redirect("profile")

    headers = {"Content-Disposition": 'attachment; filename="pazaak-data.json"'}
    return JsonResponse(data_of(player), json_dumps_params={"ensure_ascii": False}, headers=headers)
