"""The admin's tools for a quest: preview, check, solutions, figures and duplicating."""

from csp.decorators import csp_replace
from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_http_methods, require_safe

from campaign.opponents.models import Opponent
from campaign.quests import jobs, solutions, statistics
from campaign.quests.admin_pages import admin_page
from campaign.quests.editor import revision_of
from campaign.quests.from_position import free_slug
from campaign.quests.jobs import CheckQuest, checked_revision
from campaign.quests.models import CheckReport, Medal, Quest
from game.engine.cards import HAND_SIZE
from game.engine.rules import BOARD_SLOTS, SETS_TO_WIN
from game.engine.state import Phase, State
from game.engine.view import view_for
from game.jobs import runner
from game.jobs.models import Job
from game.jobs.views import progress_page
from game.models import HUMAN_SEAT, portrait_url
from game.rooms import room_named
from game.table.layout import layout
from game.table.parts import Text
from game.table.replay import replay_context
from game.table.scene import scene
from game.table.shown_match import SeatedPlayer, names_of, shown_match
from game.words.teller import Teller

CHECK_SECONDS = jobs.CHECK_SECONDS
PREVIEWED = [f.name for f in Quest._meta.fields if f.name.startswith(("player_", "opponent"))]
PreviewForm = forms.modelform_factory(Quest, fields=[*PREVIEWED, "first_turn", "room"])


def _editor_url(quest: Quest) -> str:
    return reverse("admin:campaign_quest_change", args=[quest.pk])


def _seated_players(opponent: Opponent | None) -> list[SeatedPlayer]:
    other = SeatedPlayer(opponent.name, opponent.computer.portrait_url) if opponent else None
    nobody = SeatedPlayer("Opponent", portrait_url("dealer-droid"))
    return [SeatedPlayer("Player", portrait_url("player-1")), other or nobody]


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
    opponent = form.cleaned_data.get("opponent")
    room = room_named(form.instance.room, opponent.computer.room if opponent else "")
    context = layout(parts, _seated_players(opponent)) | {"hand": view.hand, "room": room}
    return render(request, "admin/campaign/quest/preview.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def check(request: HttpRequest, number: int) -> HttpResponse:
    """A POST starts the check. Its report is kept, so that Back and reloading find it again."""
    quest = get_object_or_404(Quest, pk=number)
    if request.method == "POST":
        runner.start(CheckQuest, f"{number}-{checked_revision(quest)}", arguments={"quest": number})
        return redirect(request.path)
    checks = Job.objects.filter(kind=CheckQuest.name, key__startswith=f"{number}-")
    if (latest := checks.defer("file").last()) and latest.status != Job.Status.DONE:
        return progress_page(request, latest)
    if (report := CheckReport.objects.filter(quest=quest).first()) is None:
        messages.info(request, "This quest has not been checked yet.")
        return redirect(_editor_url(quest))
    medals, revision = quest.medals.in_bulk(), revision_of(quest)
    rows = [(medals.get(row["medal"]), row) for row in report.rows]
    is_current = report.revision == checked_revision(quest)
    context = {"quest": quest, "rows": rows, "revision": revision, "is_current": is_current}
    return admin_page(request, "check", f"Check of {quest}", **context)


@require_safe
def solution(request: HttpRequest, number: int) -> HttpResponse:
    medal = get_object_or_404(Medal, pk=number)
    game = solutions.replayed(solutions.QuestCopy.of(medal.quest), medal.challenge, medal.solution)
    if game is None:
        messages.warning(request, f"No solution is known for “{medal}” as the quest is now.")
        return redirect(_editor_url(medal.quest))
    links = [("Editor", _editor_url(medal.quest))]
    if CheckReport.objects.filter(quest=medal.quest).exists():
        links.insert(0, ("Report", reverse("admin:campaign_quest_check", args=[medal.quest_id])))
    context = replay_context(game.steps, _seated_players(medal.quest.opponent))
    context |= {
        "title": f"{medal.quest}: {medal}",
        "links": links,
        "room": medal.quest.computer.room,
    }
    return render(request, "game/table/replay.html", context)


@require_safe
def figures(request: HttpRequest, number: int) -> HttpResponse:
    quest = get_object_or_404(Quest.objects.prefetch_related("medals"), pk=number)
    matches = statistics.latest_played_out(quest)
    totals = statistics.real_attempts(quest).aggregate(
        attempts=Count("id"),
        players=Count("player", distinct=True),
        wins=Count("id", filter=Q(match__winner=HUMAN_SEAT)),
    )
    context = {
        "quest": quest,
        "likes": quest.likes.count(),
        "chart": statistics.by_day(quest),
        "medals": statistics.by_medal(quest, matches),
        "most_read": statistics.MATCHES_READ,
        "matches": [
            (names_of(match)[HUMAN_SEAT], shown_match(match, HUMAN_SEAT))
            for match in statistics.worth_watching(matches)
        ],
    }
    return admin_page(request, "figures", f"How players fare in {quest}", **context, **totals)


@transaction.atomic
def duplicate(original: Quest) -> Quest:
    quest, medals = Quest.objects.get(pk=original.pk), list(original.medals.all())
    quest.slug, quest.published_on = free_slug(quest.slug[:40]), None
    quest.pk, quest.title, quest.status = None, f"{quest.title[:53]} (copy)", Quest.Status.DRAFT
    quest.order = Quest.objects.latest("order").order + 1
    quest.save()
    for medal in medals:
        medal.pk, medal.quest = None, quest
        medal.save()
    return quest
