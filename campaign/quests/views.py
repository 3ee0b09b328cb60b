from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player
from accounts.players import current_player, ensure_player
from campaign.quests import actions
from campaign.quests.chapters import entry_for, held_medals, sections
from campaign.quests.models import MedalCount, Quest, Rank
from campaign.quests.setup import SIDES
from game.decks import remember_deck
from game.engine.rules import DEFAULT_RULES
from game.errors import RefusedError
from game.models import HUMAN_SEAT
from game.shown import has_changed
from game.table.views import sit_down
from game.views.links import shareable
from game.views.refusals import refusals_go_to, shown_by
from game.widgets.house_rules import departures
from game.widgets.leaderboards import leaderboard
from game.widgets.pickers import DeckForm
from game.words.teller import Teller
from game.words.twists import twist_line

LEADERS_SHOWN = 20
QUESTS = Quest.objects.select_related("opponent", "chapter").prefetch_related("medals")


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    held = held_medals(current_player(request))
    context = {"sections": sections(held), "held": len(held)}
    return render(request, "campaign/quests/overview.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@refusals_go_to("quests")
def detail(request: HttpRequest, slug: str) -> HttpResponse:
    quest = QUESTS.filter(slug=slug).first()
    if quest and quest.status == Quest.Status.PUBLISHED:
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
    form = None
    if setup.player_chooses_deck:
        form = DeckForm(player, actions.deck_mode(quest), setup.supply, posted)
    if posted is not None and (form is None or form.is_valid()):
        player = ensure_player(request)
        if form:
            remember_deck(player, actions.deck_mode(quest), form.cleaned_data["deck"])
        return sit_down(request, actions.start_attempt(player, quest, play_test=play_test))
    held, position = held_medals(None if play_test else player), setup.position
    under_way = None if play_test else actions.under_way(player, quest)
    context = {
        "quest": quest,
        "is_puzzle": bool(setup.script.draws),
        "hand": setup.script.hands[HUMAN_SEAT],
        "deck": setup.deck,
        "form": form,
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


def _twist_line(quest: Quest) -> str:
    """The page lists the house rules apart."""
    deal = quest.setup.deal("", (), quest.opponent.cards)._replace(rules=DEFAULT_RULES)
    return twist_line(deal, Teller(("", quest.opponent.name), HUMAN_SEAT))


@require_safe
def medal_case(request: HttpRequest, number: int | None = None) -> HttpResponse:
    owner = current_player(request)
    if number is not None:
        owner = get_object_or_404(Player, pk=number, is_active=True)
    held = held_medals(owner)
    shown = sections(held)
    on_show = {(e.quest.pk, m.rank) for s in shown for e in s.entries for m, _award in e.medals}
    ranks = [key[1] if key in on_show else award.rank for key, award in held.items()]
    viewer = current_player(request)
    context = {
        "owner": owner,
        "link": shareable(request, reverse("medals_of", args=[owner.pk])) if owner else "",
        "held": len(held),
        "by_rank": [(rank, ranks.count(rank)) for rank in Rank],
        "sections": shown,
        "leaders": leaderboard(MedalCount.objects.all(), ["-medals", "at"], LEADERS_SHOWN, viewer),
        "from_the_past": [award for key, award in held.items() if key not in on_show],
    }
    return render(request, "campaign/quests/case.html", context)
