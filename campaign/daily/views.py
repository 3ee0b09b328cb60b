from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import Player
from accounts.players import current_player, ensure_player
from campaign.conditions.goals import Challenge, judged
from campaign.daily import actions
from campaign.daily.models import Daily, DailyEntry
from game.models import HUMAN_SEAT, Computer
from game.modes import Goal
from game.table.views import sit_down
from game.views.links import shareable
from game.views.refusals import refusals_go_to, shown_by


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@refusals_go_to("quests")
def today(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request)
    player = current_player(request)
    entry = _entry_asked_for(request, player)
    daily = entry.daily if entry else actions.todays()
    entry = entry or actions.counted_entry(player, daily.day)
    challenges = map(Challenge.read, daily.challenges)
    goals = tuple(Goal(each.rank, each.title, each.text, "open") for each in challenges)
    share = ""
    if entry and entry.match.ending:
        goals = judged(entry.match, daily.challenges)
        share = _share_text(daily, entry, goals, shareable(request, request.path))
    context = {
        "daily": daily,
        "opponent": Computer(**daily.computer),
        "entry": entry,
        "goals": goals,
        "share": share,
        "is_past": daily.day != actions.this_day(),
        "streak": actions.streak(player, actions.this_day()),
        "day_before": actions.counted_entry(player, daily.day - actions.DAY),
    }
    return render(request, "campaign/daily/daily.html", context)


@refusals_go_to("daily")
def _start(request: HttpRequest) -> HttpResponse:
    return sit_down(request, actions.start(ensure_player(request), shown_by(request)))


def _entry_asked_for(request: HttpRequest, player: Player | None) -> DailyEntry | None:
    try:
        return actions.counted_entry(player, date.fromisoformat(request.GET.get("day", "")))
    except ValueError:
        return None


def _share_text(daily: Daily, entry: DailyEntry, goals: tuple[Goal, ...], address: str) -> str:
    """How many goals, but not which, and no card or score: nothing that hints at the deal."""
    met = sum(goal.status == "met" for goal in goals)
    marks = "◆" * met + "◇" * (len(goals) - met)
    won = entry.match.winner == HUMAN_SEAT
    result = _("Won {marks} · streak {days}") if won else _("Lost {marks} · streak {days}")
    heading = _("Pazaak daily {day}").format(day=daily.day)
    return "\n".join((heading, result.format(marks=marks, days=entry.streak), address))
