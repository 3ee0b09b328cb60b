"""A player's own profile."""

from django.db.models import Max, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import current_player
from accounts.rate_limits import count_against
from campaign.highscore.models import ALL_TIME
from campaign.models import Best, Campaign, Collector
from game.jobs import runner
from game.jobs.models import Job
from game.jobs.queue import wait_for
from game.jobs.views import BRIEFLY_SECONDS, answer
from game.live import levels
from game.models import Match
from game.review.stored import review_version
from game.shown import fingerprint
from game.table.layout import sitters
from pazaak_site.player_jobs import DataDownload, RecentForm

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


@require_safe
@never_cache
def form(request: HttpRequest) -> HttpResponse:
    """The part of the profile that needs matches replayed and reviewed, so it loads afterwards."""
    if (player := current_player(request)) is None:
        return HttpResponse(status=204)
    newest = _finished(player).aggregate(at=Max("ended_at"))["at"]
    key = fingerprint(player.pk, newest, timezone.now().date(), review_version())
    job = Job.objects.filter(kind=RecentForm.name, key=key, owner=player).last()
    if job is None:
        job = wait_for(runner.start(RecentForm, key, player), BRIEFLY_SECONDS)
    if job.status == Job.Status.DONE:
        return RecentForm().respond(request, job)
    return render(request, "pages/form_waiting.html", {"job": job})


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    if (player := current_player(request)) is None:
        return redirect("profile")
    count_against("downloads", player.pk)
    return answer(request, runner.start(DataDownload, player.pk, player))
