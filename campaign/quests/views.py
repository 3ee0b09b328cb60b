from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player
from accounts.players import current_player, ensure_player
from campaign.quests import actions
from campaign.quests.chapters import entry_for, held_medals, sections
from campaign.quests.models import Quest, Rank
from campaign.quests.progress_models import Award, Collector
from campaign.quests.setup import SIDES
from game.decks import remember_deck
from game.house_rules import departures
from game.pickers import DeckForm
from game.views.links import shareable
from game.views.refusals import refusals_go_to
from game.views.table import sit_down

LEADERS_SHOWN = 20
QUESTS = Quest.objects.select_related("opponent", "chapter")


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    held = held_medals(current_player(request))
    context = {"sections": sections(held), "held": len(held)}
    return render(request, "campaign/quests/overview.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@refusals_go_to("quests")
def detail(request: HttpRequest, slug: str) -> HttpResponse:
    return _detail(request, get_object_or_404(QUESTS, slug=slug, status=Quest.Status.PUBLISHED))


@require_http_methods(["GET", "HEAD", "POST"])
@permission_required(actions.AUTHORING)
def play_test(request: HttpRequest, slug: str) -> HttpResponse:
    return _detail(request, get_object_or_404(QUESTS, slug=slug), play_test=True)


def _detail(request: HttpRequest, quest: Quest, *, play_test: bool = False) -> HttpResponse:
    player, setup = current_player(request), quest.setup
    actions.check_open(player, quest, play_test=play_test)
    posted = request.POST if request.method == "POST" else None
    form = None
    if setup.player_chooses_deck:
        form = DeckForm(player, actions.deck_mode(quest), setup.supply, posted)
    if posted is not None and (form is None or form.is_valid()):
        player = ensure_player(request)
        if form:
            remember_deck(player, actions.deck_mode(quest), form.cleaned_data["deck"])
        return sit_down(request, actions.start_attempt(player, quest, play_test=play_test))
    held, position = held_medals(None if play_test else player), setup.position
    context = {
        "quest": quest,
        "setup": setup,
        "form": form,
        "play_test": play_test,
        "medals": entry_for(quest, held).medals,
        "house_rules": departures(setup.rules),
        "boards": list(zip(SIDES, position.boards, position.stood, strict=True)),
        "has_opening": any((*position.boards, setup.script.hands[0], setup.deck)),
        "under_way": None if play_test else actions.under_way(player, quest),
    }
    return render(request, "campaign/quests/detail.html", context)


@require_safe
def medal_case(request: HttpRequest, number: int | None = None) -> HttpResponse:
    owner = current_player(request)
    if number is not None:
        owner = get_object_or_404(Player, pk=number, is_active=True)
    awards = Award.objects.filter(player=owner).select_related("quest") if owner else []
    held = {(award.quest_id, award.rank): award for award in awards}
    leaders = Collector.objects.filter(player__is_active=True).select_related("player")
    context = {
        "owner": owner,
        "link": shareable(request, reverse("medals_of", args=[owner.pk])) if owner else "",
        "held": len(held),
        "by_rank": [(rank, sum(at == rank for _, at in held)) for rank in Rank],
        "sections": (shown := sections(held)),
        "leaders": leaders.order_by("-medals", "at")[:LEADERS_SHOWN],
    }
    on_show = {(e.quest.pk, m.rank) for s in shown for e in s.entries for m, _ in e.medals}
    past = [award for award in awards if (award.quest_id, award.rank) not in on_show]
    return render(request, "campaign/quests/case.html", context | {"from_the_past": past})
