"""The mined puzzles: rated, by theme, in a streak, or from a link."""

from functools import lru_cache
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Player
from accounts.players import current_player, ensure_player
from game.bots.puzzles.found import read_position
from game.engine.moves import Move
from game.engine.numbers import signed
from game.engine.state import Step
from game.errors import RefusedError
from game.modes import Action
from game.puzzles import actions, mistakes
from game.puzzles.choosing import next_for
from game.puzzles.models import Puzzle, Solver
from game.puzzles.questions import Question, Verdict, ask, pose
from game.puzzles.themes import THEMES
from game.storage.rows import rows_where
from game.views.links import shareable
from game.views.refusals import go_to, refusals_go_to
from game.widgets.leaderboards import leaderboard

STREAKS_SHOWN = 10
PROVISIONAL_ABOVE = 110
asks_and_answers = require_http_methods(["GET", "HEAD", "POST"])


def find_puzzle(code: str) -> Puzzle:
    for puzzle in rows_where(Puzzle, "code", code):
        return puzzle
    raise Http404


def rating_in_words(solver: Solver) -> str:
    return f"{solver.rating:.0f}{'?' * (solver.doubt > PROVISIONAL_ABOVE)}"


def question_of(puzzle: Puzzle, title: str, address: str, *facts: tuple[str, str]) -> Question:
    return Question(title, _last_step(puzzle.position), address, facts)


@lru_cache(maxsize=2048)
def _last_step(position: str) -> Step:
    return read_position(position).steps[-1]


def verdict_on(request: HttpRequest, puzzle: Puzzle, onward: Action, *lines: str) -> Verdict:
    more = {
        "theme": THEMES[puzzle.theme].name,
        "theme_address": reverse("puzzle_theme", args=[puzzle.theme]),
        "rating": round(puzzle.rating),
        "link": shareable(request, puzzle.get_absolute_url()),
        "flag_address": reverse("flag_puzzle", args=[puzzle.code]),
    }
    return Verdict(puzzle.answers.split(), onward, lines, more=more)


def _rated_question(puzzle: Puzzle, solver: Solver) -> Question:
    rating = (_("Rating"), rating_in_words(solver))
    return question_of(puzzle, _("Puzzles"), puzzle.get_absolute_url(), rating)


def _next(solver: Solver, theme: str = "") -> Puzzle:
    if puzzle := next_for(solver, theme):
        return puzzle
    raise RefusedError(_("No such puzzle is on offer just now."))


@require_safe
@never_cache
@refusals_go_to("puzzle_overview")
def rated(request: HttpRequest) -> HttpResponse:
    solver = actions.solver_of(current_player(request))
    return ask(request, _rated_question(_next(solver), solver))


@asks_and_answers
@never_cache
def one(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = find_puzzle(code)

    def on_answer(player: Player, move: Move) -> Verdict:
        attempt = actions.answer(player, puzzle, move, rated=True)
        rating = rating_in_words(actions.solver_of(player))
        if attempt and attempt.gain is not None:
            words = _("Your rating is now {rating} ({change}).")
            line = words.format(rating=rating.rstrip("?"), change=signed(f"{attempt.gain:+d}"))
        elif puzzle.is_retired:
            line = _("This puzzle has been retired, so it is not rated.")
        else:
            line = _("You have met this puzzle before, so it is not rated.")
        verdict = verdict_on(request, puzzle, Action(_("Next puzzle"), reverse("puzzles")), line)
        return verdict._replace(facts=((_("Rating"), rating),))

    solver = actions.solver_of(current_player(request))
    return pose(request, _rated_question(puzzle, solver), on_answer)


@asks_and_answers
@never_cache
@refusals_go_to("puzzle_overview")
def of_theme(request: HttpRequest, theme: str) -> HttpResponse:
    if theme not in THEMES:
        raise Http404
    if request.method == "POST":
        puzzle = find_puzzle(request.POST.get("shown", ""))
    else:
        puzzle = _next(actions.solver_of(current_player(request)), theme)

    def on_answer(player: Player, move: Move) -> Verdict:
        actions.answer(player, puzzle, move, rated=False)
        onward = Action(_("Next puzzle"), request.path)
        return verdict_on(request, puzzle, onward, _("Practice by theme is not rated."))

    question = question_of(puzzle, str(THEMES[theme].name), request.path)
    return pose(request, question._replace(shown=puzzle.code), on_answer)


@require_POST
def begin_streak(request: HttpRequest) -> HttpResponse:
    actions.begin_streak(ensure_player(request))
    return redirect("puzzle_streak")


@asks_and_answers
@never_cache
@refusals_go_to("puzzle_overview")
def streak(request: HttpRequest) -> HttpResponse:
    solver = actions.solver_of(current_player(request))
    if request.method == "POST":
        puzzle = find_puzzle(request.POST.get("shown", ""))
    elif solver.streak_puzzle:
        puzzle = solver.streak_puzzle
    else:
        return go_to(request, "puzzle_overview")

    def on_answer(player: Player, move: Move) -> Verdict:
        now = actions.answer_in_streak(player, puzzle, move)
        if now.streak_puzzle_id:
            onward = Action(_("Next puzzle"), request.path)
            words = ngettext("That is {count} in a row.", "That is {count} in a row.", now.streak)
        else:
            onward = Action(_("Begin a new streak"), reverse("begin_puzzle_streak"), posts=True)
            words = _("Your streak ends at {count}. Your best is {best}.")
        line = words.format(count=now.streak, best=now.best_streak)
        board = Action(_("Longest streaks"), f"{reverse('puzzle_overview')}#streaks")
        verdict = verdict_on(request, puzzle, onward, line)
        return verdict._replace(facts=((_("In a row"), str(now.streak)),), asides=[board])

    question = question_of(puzzle, _("Streak"), request.path, (_("In a row"), str(solver.streak)))
    return pose(request, question._replace(shown=puzzle.code), on_answer)


class FlagForm(forms.Form):
    note = forms.CharField(max_length=200, required=False)


@require_POST
def flag(request: HttpRequest, code: str) -> HttpResponse:
    puzzle, form = find_puzzle(code), FlagForm(request.POST)
    try:
        if not form.is_valid():
            raise RefusedError(" ".join(map(str, form.errors["note"])))
        actions.flag(ensure_player(request), puzzle, form.cleaned_data["note"])
        said = _("Thank you. The site's admins can now see your flag.")
    except RefusedError as refusal:
        said = str(refusal)
    if request.headers.get("HX-Request"):
        return render(request, "game/puzzles/flagged.html", {"said": said})
    messages.info(request, said)
    return redirect("puzzle_overview")


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    solver, runs = actions.solver_of(player), Solver.objects.filter(best_streak__gt=0)
    context: dict[str, Any] = {
        "solver": solver,
        "rating": rating_in_words(solver),
        "themes": THEMES,
        "streaks": leaderboard(runs, ["-best_streak", "best_streak_at"], STREAKS_SHOWN, player),
        "mistakes": mistakes.summary(player),
    }
    return render(request, "game/puzzles/overview.html", context)
