from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Player
from accounts.players import current_player, ensure_player
from campaign.credits.amounts import credits_text, parse_amount
from campaign.credits.models import Reason
from campaign.highscore import actions, economy
from campaign.highscore.models import ALL_TIME, Best, Run, week_of
from game.decks import all_cards, ready_deck
from game.engine.deal import Deal
from game.engine.numbers import grouped
from game.errors import RefusedError
from game.table.views import sit_down
from game.views.decks import Facing, deck_page
from game.views.refusals import refusals_go_to, shown_by
from game.widgets.charts import Chart, Mark
from game.widgets.leaderboards import leaderboard
from game.words.authored import authored

LINES_SHOWN = 10


@require_safe
@never_cache
@refusals_go_to("home")
def overview(request: HttpRequest) -> HttpResponse:
    return _overview(request)


def _overview(request: HttpRequest, stake_error: str = "") -> HttpResponse:
    player = current_player(request)
    run = actions.current(player)
    stakes = economy.stake_range(run.bankroll)
    stake = request.POST.get("stake", str(run.match.stake if run.match else stakes.lowest))
    context = {
        "run": run,
        "return_to": reverse("highscore"),
        "stakes": stakes,
        "stake": stake,
        "stake_error": stake_error,
        "deck": ready_deck(player, actions.MODE, all_cards()),
        "chart": _chart(run) if run.matches_played else None,
    }
    context |= _facing(run, stake) | _boards(player)
    return render(request, "campaign/highscore/overview.html", context)


def _facing(run: Run, typed: str) -> dict[str, Any]:
    try:
        stake = min(parse_amount(typed), run.best)
    except RefusedError:
        stake = 0
    ladder = actions.tiers()
    lowest, facing = actions.tier_for(run, 0, ladder), actions.tier_for(run, stake, ladder)
    return {
        "ladder": ladder,
        "lowest": lowest,
        "facing": facing,
        "opponent": facing.opponent,
        "table_mark": actions.table_mark(run, ladder),
    }


def _boards(player: Player | None) -> dict[str, Any]:
    periods = [(_("This week"), week_of(timezone.now())), (_("All time"), ALL_TIME)]
    runs = Run.objects.filter(player=player, matches_played__gt=0).order_by("-best")[:5]
    return {
        "boards": [
            (
                title,
                leaderboard(
                    Best.objects.filter(period=period), ["-score", "at"], LINES_SHOWN, player
                ),
            )
            for title, period in periods
        ],
        "personal_bests": runs if player else [],
    }


def _chart(run: Run) -> Chart:
    labels: dict[str, str] = {
        Reason.WON: _("Match won against {opponent}"),
        Reason.LOST: _("Match lost against {opponent}"),
    }
    credits, held, rows = 0, [], []
    for entry in run.ledger.order_by("id"):
        credits += entry.amount
        if entry.reason != Reason.STAKE:
            held.append(credits)
            words = labels.get(entry.reason, _("Starting credits"))
            rows.append((words.format(opponent=authored(entry.note)), grouped(credits)))
    best = grouped(run.best)
    summary = _("Credits after each match: from {first}, up to {best}, to {last}.").format(
        first=held[0], best=best, last=grouped(held[-1])
    )
    peak = Mark(held.index(run.best), "peak", _("Best: {best}").format(best=best))
    return Chart(summary, held, run.best, rows, marks=[peak])


@require_safe
@refusals_go_to("home")
def opponent(request: HttpRequest) -> HttpResponse:
    """Who the player would face at the stake that they are choosing."""
    context = _facing(actions.current(current_player(request)), request.GET.get("stake", ""))
    return render(request, "campaign/highscore/overview.html#facing", context)


@require_POST
@refusals_go_to("home")
def play(request: HttpRequest) -> HttpResponse:
    try:
        stake = parse_amount(request.POST.get("stake", ""))
        return sit_down(
            request, actions.start_match(ensure_player(request), stake, shown_by(request))
        )
    except RefusedError as refusal:
        return _overview(request, str(refusal))


@require_http_methods(["GET", "HEAD", "POST"])
def deck(request: HttpRequest) -> HttpResponse:
    facing = None
    with suppress(RefusedError):  # there are no tiers
        other = _facing(actions.current(current_player(request)), "")["opponent"]
        facing = Facing(other.name, other.computer.bot, Deal("", ((), other.cards)))
    return deck_page(request, actions.MODE, all_cards(), "highscore", _("Highscore"), facing=facing)


@require_POST
@refusals_go_to("highscore")
def retire(request: HttpRequest) -> HttpResponse:
    return redirect("highscore_run", actions.retire(ensure_player(request), shown_by(request)).pk)


@require_safe
def finished_run(request: HttpRequest, number: int) -> HttpResponse:
    player = current_player(request)
    run = get_object_or_404(Run, pk=number, player=player)
    if not run.ended_at:
        return redirect("highscore")
    is_best = not Run.objects.filter(player=player, best__gte=run.best).exclude(pk=run.pk).exists()
    context = {
        "run": run,
        "chart": _chart(run),
        "credits": credits_text(run.credits),
        "is_best": is_best and run.best > economy.STARTING_CREDITS,
    }
    return render(request, "campaign/highscore/run.html", context | _boards(player))
