"""The admin's tools for a quest: preview, check, solutions and duplicating."""

from typing import Any

from csp.decorators import csp_replace
from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST, require_safe

from campaign.opponents.models import Opponent
from campaign.quests import solutions, solver
from campaign.quests.models import Medal, Quest
from game.engine.cards import HAND_SIZE
from game.engine.rules import BOARD_SLOTS, SETS_TO_WIN
from game.engine.state import Phase, State
from game.engine.view import view_for
from game.engine.words import Teller
from game.models import HUMAN_SEAT, portrait_url
from game.table.layout import Sitter, layout
from game.table.parts import Text
from game.table.replay import replay_context
from game.table.scene import scene
from game.workers import BusyError, run_apart

CHECK_SECONDS = 8
PREVIEWED = [f.name for f in Quest._meta.fields if f.name.startswith(("player_", "opponent"))]
PreviewForm = forms.modelform_factory(Quest, fields=[*PREVIEWED, "first_turn"])


def _editor_url(quest: Quest) -> str:
    return reverse("admin:campaign_quest_change", args=[quest.pk])


def _sitters(opponent: Opponent | None) -> list[Sitter]:
    other = Sitter(opponent.name, opponent.computer.portrait_url) if opponent else None
    nobody = Sitter("Opponent", portrait_url("dealer-droid"))
    return [Sitter("Player", portrait_url("player-1")), other or nobody]


def admin_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context |= admin.site.each_context(request) | {"title": title, "opts": Quest._meta}
    return render(request, f"admin/campaign/quest/{template}.html", context)


@require_safe
@xframe_options_sameorigin
@csp_replace({"frame-ancestors": ["'self'"]})
def preview(request: HttpRequest) -> HttpResponse:
    """The real table, for a form that may be unfinished or wrong."""
    form = PreviewForm(request.GET)
    problems = [str(m) for name, found in form.errors.items() if name != "opponent" for m in found]
    setup = form.instance.setup
    position, script = setup.position, setup.script
    mine, theirs = (board[:BOARD_SLOTS] for board in position.boards)
    won = tuple(min(count, SETS_TO_WIN) for count in position.sets_won)
    state = State(
        setup.rules, ((script.hands[0] or ())[:HAND_SIZE], ()), (mine, theirs), position.stood
    )
    state = state._replace(sets_won=(won[0], won[1]), phase=Phase.DRAW, turn=script.mover or 0)
    sizes = [min(size, HAND_SIZE) for size in script.hand_sizes]
    view = view_for(state, HUMAN_SEAT)._replace(hand_sizes=(sizes[0], sizes[1]))
    parts = scene(view, None, Teller(("", ""), HUMAN_SEAT), can_move=False)
    drawing = {None: "Either side", 0: "The player", 1: "The opponent"}[script.mover]
    parts["say"] = Text(problems[0], "verdict lost") if problems else Text(f"{drawing} draws next.")
    context = layout(parts, _sitters(form.cleaned_data.get("opponent")))
    return render(request, "admin/campaign/quest/preview.html", context | {"hand": view.hand})


@require_POST
def check(request: HttpRequest, number: int) -> HttpResponse:
    quest = get_object_or_404(Quest, pk=number)
    brief, medals = solutions.Brief.of(quest), list(quest.medals.all())
    try:
        reports = run_apart(solver.check, brief, CHECK_SECONDS)
    except BusyError:
        messages.warning(request, "Another check is running. Try again in a few seconds.")
        return redirect(_editor_url(quest))
    rows = [
        (medal, report, solutions.offer(brief, medal, report.solution))
        for medal, report in zip(medals, reports, strict=False)
    ]
    return admin_page(request, "check", f"Check of {quest}", quest=quest, rows=rows)


@require_safe
def solution(request: HttpRequest, number: int) -> HttpResponse:
    medal = get_object_or_404(Medal, pk=number)
    game = solutions.replayed(solutions.Brief.of(medal.quest), medal.challenge, medal.solution)
    if game is None:
        raise Http404
    context = replay_context(game.steps, _sitters(medal.quest.opponent))
    context |= {"title": f"{medal.quest}: {medal}", "links": [("Editor", _editor_url(medal.quest))]}
    return render(request, "game/table/replay.html", context)


@transaction.atomic
def duplicate(original: Quest) -> Quest:
    quest, medals = Quest.objects.get(pk=original.pk), list(original.medals.all())
    stem, taken = quest.slug[:40], set(Quest.objects.values_list("slug", flat=True))
    quest.slug = next(s for n in range(2, len(taken) + 3) if (s := f"{stem}-{n}") not in taken)
    quest.pk, quest.title, quest.status = None, f"{quest.title[:53]} (copy)", Quest.Status.DRAFT
    quest.order = Quest.objects.latest("order").order + 1
    quest.save()
    for medal in medals:
        medal.pk, medal.quest = None, quest
        medal.save()
    return quest
