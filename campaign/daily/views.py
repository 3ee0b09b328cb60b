from contextlib import suppress
from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import Player
from accounts.players import current_player, ensure_player
from campaign.conditions.goals import Challenge, judged
from campaign.daily import actions, days, results
from campaign.daily.models import Daily, DailyEntry
from game.engine.moves import Move
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Computer
from game.modes import Action, Goal
from game.puzzles.questions import Verdict, pose
from game.puzzles.views import question_of, verdict_on
from game.table.views import sit_down
from game.views.links import shareable
from game.views.refusals import refusals_go_to, shown_by

DAYS_SHOWN = 14


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@refusals_go_to("quests")
def today(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request)
    player, zone = current_player(request), days.zone_of(request)
    daily = _day_named(request, request.GET.get("day", "")) or actions.todays(zone)
    entry, now = actions.counted_entry(player, daily.day), days.this_day(zone)
    challenges = map(Challenge.read, daily.challenges)
    goals = tuple(Goal(each.rank, each.title, each.text, "open") for each in challenges)
    share = ""
    if entry and entry.match.ending:
        goals = judged(entry.match, daily.challenges)
        share = _share_text(daily, entry, goals, shareable(request, request.path))
    answer = actions.counted_answer(player, daily.day)
    context = {
        "daily": daily,
        "today": now,
        "opponent": Computer(**daily.computer),
        "entry": entry,
        "goals": goals,
        "share": share,
        "is_past": daily.day != now,
        "streak": days.streak(player, now),
        "results": (share or daily.day != now) and results.of_the_challenge(daily, entry),
        "has_puzzle": bool(actions.puzzle_of(daily)),
        "answer": answer,
        "answers": answer and results.of_the_puzzle(answer),
        "days": _days_around(daily.day, now, player),
        "day_before": actions.counted_entry(player, daily.day - days.DAY),
    }
    return render(request, "campaign/daily/daily.html", context)


def _day_named(request: HttpRequest, text: str) -> Daily | None:
    """Further east, a day may have been dealt that has not begun here."""
    with suppress(ValueError):
        begun = Daily.objects.filter(day__lte=days.this_day(days.zone_of(request)))
        return begun.filter(day=date.fromisoformat(text)).first()
    return None


def _days_around(day: date, now: date, player: Player | None) -> list[dict[str, Any]]:
    later = list(Daily.objects.filter(day__gt=day, day__lte=now).order_by("day").only("title")[:6])
    earlier = Daily.objects.filter(day__lte=day).order_by("-day").only("title")
    shown = [*reversed(earlier[: DAYS_SHOWN - len(later)]), *later]
    played = days.streaks(player, shown[0].day)
    return [{"daily": each, "was_played": each.day in played} for each in shown]


@refusals_go_to("daily")
def _start(request: HttpRequest) -> HttpResponse:
    player, zone = ensure_player(request), days.zone_of(request)
    if "past" not in request.POST:
        return sit_down(request, actions.start(player, shown_by(request), zone))
    daily = _day_named(request, request.POST["past"])
    if daily is None or daily.day == days.this_day(zone):
        raise RefusedError(_("There is no such past day."))
    return sit_down(request, actions.start_on(player, daily, days.end_of(daily.day, zone)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def puzzle(request: HttpRequest, day: str) -> HttpResponse:
    daily = _day_named(request, day)
    if daily is None or (chosen := daily.puzzle) is None:
        raise Http404

    def on_answer(player: Player, move: Move) -> Verdict:
        is_today = daily.day == days.this_day(days.zone_of(request))
        counted = actions.answer(player, daily, move, is_today=is_today)
        if counted is None:
            line = _("That day is over, so this answer is not counted.")
        elif counted.move != str(move):
            line = _("Only your first answer counts.")
        else:
            line = _("Days in a row: {count}.").format(count=counted.streak)
        onward = Action(_("See how others did"), daily.get_absolute_url())
        if counted is None:
            onward = Action(_("Today"), reverse("daily"))
        return verdict_on(request, chosen, onward, line)._replace(leaves=True)

    return pose(request, question_of(chosen, _("Daily puzzle"), request.path), on_answer)


def _share_text(daily: Daily, entry: DailyEntry, goals: tuple[Goal, ...], address: str) -> str:
    """How many goals, but not which, and no card or score: nothing that hints at the deal."""
    met = sum(goal.status == "met" for goal in goals)
    marks = "◆" * met + "◇" * (len(goals) - met)
    won = entry.match.winner == HUMAN_SEAT
    result = _("Won {marks} · streak {days}") if won else _("Lost {marks} · streak {days}")
    heading = _("Pazaak daily {day}").format(day=daily.day)
    return "\n".join((heading, result.format(marks=marks, days=entry.streak), address))
