from itertools import islice

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player
from accounts.players import current_player, ensure_player
from campaign.quests import actions
from campaign.quests.chapters import (
    Gates,
    entry_for,
    grouped,
    held_medals,
    in_play_order,
    with_details,
)
from campaign.quests.models import Quest, Suggestion
from campaign.quests.puzzles import is_puzzle
from campaign.quests.search import SearchForm
from campaign.quests.setup import SIDES
from campaign.quests.solutions import QuestCopy
from campaign.quests.suggested_decks import suggested_deck
from game.decks import remember_deck
from game.engine.cards import write_cards
from game.engine.rules import DEFAULT_RULES
from game.errors import RefusedError
from game.models import HUMAN_SEAT
from game.shown import has_changed
from game.table.views import sit_down
from game.views.decks import Facing
from game.views.refusals import refusals_go_to, shown_by
from game.widgets.house_rules import departures
from game.widgets.pages import page_of
from game.widgets.pickers import DeckForm
from game.words.authored import authored
from game.words.teller import Teller
from game.words.twists import twist_line

QUESTS_A_PAGE, FRESH_SHOWN = 60, 3
QUESTS = Quest.objects.select_related("opponent", "chapter").prefetch_related("medals")


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    player, form = current_player(request), SearchForm(request.GET)
    paging = page_of(form.found(player).values_list("pk", flat=True), request, QUESTS_A_PAGE)
    is_plain = not form.has_changed()
    quests = list(with_details(in_play_order().filter(pk__in=paging.rows)))
    fresh = []
    if is_plain and paging.number == 1:
        fresh = list(with_details(Quest.objects.fresh())[: 8 * FRESH_SHOWN])
    gates, held = Gates(player), held_medals(player, [*quests, *fresh])
    playable = (q for q in fresh if not gates.missing(q.chapter))
    context = {
        "sections": grouped(quests, held, gates),
        "fresh": [entry_for(quest, held) for quest in islice(playable, FRESH_SHOWN)],
        "held": gates.held,
        "form": form,
        "is_plain": is_plain,
        "paging": paging,
    }
    return render(request, "campaign/quests/overview.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@refusals_go_to("quests")
def detail(request: HttpRequest, slug: str) -> HttpResponse:
    quest = QUESTS.filter(slug=slug).first()
    if quest and quest.is_on_offer:
        return _detail(request, quest)
    if quest and (match := actions.under_way(current_player(request), quest)):
        return redirect(match)
    # A page with a Start button proves that the quest was there, even if it is now a draft or gone.
    if shown_by(request) or (quest and quest.status == Quest.Status.RETIRED):
        raise RefusedError(_(actions.CLOSED if quest else actions.GONE))
    raise Http404


@require_http_methods(["GET", "HEAD", "POST"])
@permission_required(actions.AUTHORING)
def play_test(request: HttpRequest, slug: str) -> HttpResponse:
    return _detail(request, get_object_or_404(QUESTS, slug=slug), play_test=True)


def _detail(request: HttpRequest, quest: Quest, *, play_test: bool = False) -> HttpResponse:
    player, setup = current_player(request), quest.setup
    actions.check_open(player, quest, play_test=play_test)
    posted = request.POST if request.method == "POST" else None
    if has_changed(shown_by(request), quest.play_mark) and not play_test:
        messages.warning(
            request, _("This quest has changed since that page. Here it is as it is now.")
        )
        return redirect(quest)
    asked = (request.GET if posted is None else posted).get("medal")
    aim = next((medal for medal in quest.medals.all() if str(medal.rank) == asked), None)
    form, deck_mode = None, (actions.aimed_deck_mode if aim else actions.deck_mode)(quest)
    if setup.player_chooses_deck:
        form = DeckForm(player, deck_mode, setup.supply, posted)
        if aim and posted is None:
            form.initial["deck"] = write_cards(suggested_deck(QuestCopy.of(quest), aim.challenge))
    if posted is not None and (form is None or form.is_valid()):
        player = ensure_player(request)
        if form:
            remember_deck(player, deck_mode, form.cleaned_data["deck"])
        rank = aim.rank if aim else 0
        return sit_down(
            request, actions.start_attempt(player, quest, play_test=play_test, aim=rank)
        )
    held, position = held_medals(None if play_test else player, [quest]), setup.position
    under_way = None if play_test else actions.under_way(player, quest)
    context = {
        "quest": quest,
        "suggester": _suggester(quest),
        "is_puzzle": bool(setup.script.draws),
        "hand": setup.script.hands[HUMAN_SEAT],
        "deck": setup.deck,
        "form": form,
        "strength": form and _facing(quest).address,
        "aim": aim,
        "has_puzzle_tools": is_puzzle(setup.deal("", (), quest.opponent.cards)),
        "play_test": play_test,
        "medals": entry_for(quest, held).medals,
        "former_medals": [a for (pk, rank), a in held.items() if pk == quest.pk and rank < 0],
        "house_rules": departures(setup.rules),
        "twist": setup.has_twist and _twist_line(quest),
        "boards": list(zip(SIDES, position.boards, position.stood, strict=True)),
        "has_opening": any((*position.boards, setup.script.hands[0], setup.deck)),
        "under_way": under_way.get_absolute_url() if under_way else "",
    }
    return render(request, "campaign/quests/detail.html", context)


def _suggester(quest: Quest) -> Player | None:
    """A byline is free text. It is a member's name only if the quest came from them."""
    ideas = Suggestion.objects.filter(quest=quest, player__username=quest.byline)
    idea = ideas.select_related("player").first() if quest.byline else None
    return idea.player if idea else None


def _facing(quest: Quest) -> Facing:
    """A set that is under way, or scripted, is more than the estimate allows for."""
    deal = quest.setup.deal("", (), quest.opponent.cards)
    if any(deal.position.layouts) or deal.script.draws or deal.script.hands[1]:
        return Facing()
    return Facing(quest.opponent.name, quest.computer.bot, deal)


def _twist_line(quest: Quest) -> str:
    """The page lists the house rules apart."""
    deal = quest.setup.deal("", (), quest.opponent.cards)._replace(rules=DEFAULT_RULES)
    return twist_line(deal, Teller(("", authored(quest.opponent)), HUMAN_SEAT))
