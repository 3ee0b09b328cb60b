"""Getting better: a player's own mistakes, where they lose most, and the guide's positions."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import date
from django.urls import reverse
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import current_player
from game.engine.moves import Move
from game.engine.state import Moved
from game.modes import Action
from game.puzzles import mistakes
from game.puzzles.guide import ADVICE
from game.puzzles.models import Mistake
from game.puzzles.questions import Question, Verdict, ask, good_moves, pose
from game.puzzles.themes import THEMES, Named
from game.puzzles.views import asks_and_answers
from game.views.refusals import go_to
from game.widgets.charts import Chart
from game.words.teller import instruction

THEMES_SHOWN, LEAST_FOR_A_TREND = 4, 6


def _question_of(mistake: Mistake, player: Player | None) -> Question:
    step = mistake.studied.match.game.steps[mistake.step - 1]
    due = (_("Due"), str(mistakes.summary(player).due))
    return Question(_("Your mistakes"), step, reverse("mistake", args=[mistake.pk]), (due,))


@require_safe
@never_cache
def next_mistake(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if (mistake := mistakes.next_due(player)) is None:
        return go_to(request, f"{reverse('puzzle_overview')}#mistakes")
    return ask(request, _question_of(mistake, player))


@asks_and_answers
@never_cache
def own_mistake(request: HttpRequest, number: int) -> HttpResponse:
    if (mistake := mistakes.of(current_player(request)).filter(pk=number).first()) is None:
        raise Http404
    question, match = _question_of(mistake, current_player(request)), mistake.studied.match

    def on_answer(player: Player, move: Move) -> Verdict:
        answers, then = good_moves(question.view), match.game.steps[mistake.step].event
        assert isinstance(then, Moved)
        mistakes.answer(mistake, is_right=str(move) in answers)
        lines = [_("In the match, you chose: {move}.").format(move=instruction(then.move))]
        if mistake.due_at:
            wait = timeuntil(mistake.due_at + mistakes.RESTS[0] / 20, depth=1)
            lines.append(_("It comes back in {time}.").format(time=wait))
        else:
            lines.append(_("It will not come back."))
        due = mistakes.summary(player).due
        onward = Action(_("Next mistake"), reverse("mistakes"))
        if not due:
            onward = Action(_("Go on to rated puzzles"), reverse("puzzles"))
        review = Action(_("That match"), reverse("review", args=[match.code]))
        return Verdict(answers, onward, lines, ((_("Due"), str(due)),), [review])

    return pose(request, question, on_answer)


class Weakness(NamedTuple):
    """Points lost in a match: over all of them, and in the earlier and the later half."""

    theme: str
    named: Named
    overall: float
    earlier: float
    later: float


def weaknesses_in(losses: Sequence[Counter[str]]) -> list[Weakness]:
    half = len(losses) // 2

    def mean(theme: str, among: Sequence[Counter[str]]) -> float:
        return sum(each[theme] for each in among) / max(len(among), 1)

    return [
        Weakness(
            key, THEMES[key], *(mean(key, part) for part in (losses, losses[:half], losses[half:]))
        )
        for key, _points in sum(losses, Counter[str]()).most_common(THEMES_SHOWN)
    ]


def _chart(losses: Sequence[tuple[datetime, Counter[str]]]) -> Chart:
    values = [by_theme.total() for _at, by_theme in losses]
    summary = ngettext(
        "Points lost to errors in your last {count} reviewed match: {mean} on average.",
        "Points lost to errors in your last {count} reviewed matches: {mean} on average.",
        len(values),
    ).format(count=len(values), mean=round(sum(values) / len(values)))
    rows = [(date(at, pgettext("date", "d M")), str(each.total())) for at, each in losses]
    return Chart(summary, values, (max(values) // 20 + 1) * 20, rows)


@require_safe
@never_cache
def weaknesses(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    losses = mistakes.recent_losses(player) if player else []
    context = {
        "has_matches": bool(losses),
        "weaknesses": weaknesses_in([by_theme for _at, by_theme in losses]),
        "has_trend": len(losses) >= LEAST_FOR_A_TREND,
        "chart": _chart(losses) if len(losses) > 1 else None,
        "mistakes": mistakes.summary(player),
    }
    return render(request, "game/puzzles/weaknesses.html", context)


@asks_and_answers
@never_cache
def from_the_guide(request: HttpRequest, number: int) -> HttpResponse:
    if not 1 <= number <= len(ADVICE):
        raise Http404
    advice, guide = ADVICE[number - 1], f"{reverse('manual')}#strategy"
    question = Question(_("Strategy"), advice.example.game.steps[-1], request.path)

    def on_answer(player: Player, move: Move) -> Verdict:
        onward = Action(_("Go on to rated puzzles"), reverse("puzzles"))
        if number < len(ADVICE):
            onward = Action(_("Next position"), reverse("guide_position", args=[number + 1]))
        back = Action(_("The strategy guide"), guide)
        return Verdict(good_moves(question.view), onward, [str(advice.title)], asides=[back])

    return pose(request, question, on_answer)
