"""Any position as a question on the real table, and what is shown once it is answered."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from accounts.models import PORTRAITS, Player
from accounts.players import current_player, ensure_player
from accounts.rate_limits import count_against
from game.bots.evaluator.search import judge
from game.engine.cards import in_order
from game.engine.errors import PazaakError
from game.engine.moves import Move, parse_move
from game.engine.state import Step
from game.engine.view import View, view_for
from game.models import portrait_url
from game.modes import Action
from game.practice.coach import coach
from game.table.layout import felt, layout
from game.table.parts import Faces, Facts, PastSets, Text
from game.table.scene import scene
from game.table.shown_match import SeatedPlayer
from game.widgets.house_rules import departures
from game.words.teller import Teller
from game.words.twists import twist_sentences

# In a position that was not mined, a move that loses less than this is as good as the best.
NEAR_ENOUGH = 0.02


class Question(NamedTuple):
    """`step` is the draw or the card after which the player must decide."""

    title: str
    step: Step
    address: str
    facts: tuple[tuple[str, str], ...] = ()
    # Sent back with the answer, for `game.shown`.
    shown: str = ""

    @property
    def view(self) -> View:
        return view_for(self.step.state, self.step.state.turn)


class Verdict(NamedTuple):
    """`more` has what the page adds for a mined puzzle."""

    answers: Collection[str]
    onward: Action
    lines: Sequence[str] = ()
    facts: tuple[tuple[str, str], ...] = ()
    asides: Sequence[Action] = ()
    more: Mapping[str, Any] = {}
    # Whether `onward` leads to a page that is not a question.
    leaves: bool = False


def good_moves(view: View) -> list[str]:
    judgement = judge(view)
    least = judgement.best.chance - NEAR_ENOUGH
    return [str(move) for move, chance in judgement.chances.items() if chance > least]


def pose(
    request: HttpRequest, question: Question, on_answer: Callable[[Player, Move], Verdict]
) -> HttpResponse:
    """Shows the question, or takes a posted move to `on_answer` and shows what came of it."""
    if request.method != "POST":
        return ask(request, question)
    try:
        move = parse_move(request.POST.get("move", ""))
    except PazaakError as error:
        return ask(request, question, str(error))
    if move not in question.view.legal_moves:
        return ask(request, question, _("That move cannot be made here."))
    player = ensure_player(request)
    count_against("moves", player.pk)
    return tell(request, question, move, on_answer(player, move))


def ask(request: HttpRequest, question: Question, notice: str = "") -> HttpResponse:
    context = _table(request, question, is_open=True)
    return _page(request, context | {"notice": notice})


def tell(request: HttpRequest, question: Question, move: Move, verdict: Verdict) -> HttpResponse:
    coaching = coach(question.view)
    options = [
        {
            "words": words,
            "chance": chance,
            "is_right": str(m) in verdict.answers,
            "is_own": m == move,
        }
        for m, words, chance in coaching.options
    ]
    told = {
        "verdict": verdict,
        "is_right": str(move) in verdict.answers,
        "coaching": coaching,
        "options": options,
    }
    context = _table(
        request, question._replace(facts=verdict.facts or question.facts), is_open=False
    )
    return _page(request, context | told)


def _table(request: HttpRequest, question: Question, *, is_open: bool) -> dict[str, Any]:
    view, player = question.view, current_player(request)
    teller = Teller((_("Your opponent"), _("Your opponent")), view.seat)
    parts = scene(view, question.step.event, teller, can_move=is_open)
    said = teller.event(question.step.event, view.boards)
    parts["say"] = Text(" ".join((said, _("What is the best move?"))) if is_open else said)
    parts |= {"facts": Facts(question.facts), "past-sets": PastSets(())}
    if not is_open:
        parts["near-backs"] = Faces(in_order(view.hand))
    looks = (player.title, player.card_back, player.felt) if player else ()
    seated = [
        SeatedPlayer(_("You"), portrait_url(player.portrait if player else PORTRAITS[0]), *looks),
        SeatedPlayer(teller.names[0], portrait_url("old-sabeth")),
    ]
    house_rules = (f"{rule}." for rule in departures(view.rules))
    return layout(parts, seated) | {
        "felt": felt(parts, seated),
        "title": question.title,
        "address": question.address,
        "shown": question.shown,
        "twist": " ".join((*house_rules, *twist_sentences(view.twists, teller))),
    }


def _page(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    is_part = bool(request.headers.get("HX-Request"))
    response = render(request, f"game/puzzles/{'table' if is_part else 'page'}.html", context)
    patch_vary_headers(response, ["HX-Request"])
    return response
