from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import current_player, ensure_player
from campaign.quests import actions
from campaign.quests.models import Award, Quest
from game.decks import remember_deck
from game.house_rules import departures
from game.pickers import DeckForm
from game.views.refusals import refusals_go_to
from game.views.table import sit_down

PUBLISHED = Quest.objects.filter(status=Quest.Status.PUBLISHED).select_related("opponent")


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    held = (
        set(Award.objects.filter(player=player).values_list("quest", "rank")) if player else set()
    )
    quests = [
        (quest, [(medal, (quest.pk, medal.rank) in held) for medal in quest.medals.all()])
        for quest in PUBLISHED.prefetch_related("medals")
    ]
    return render(request, "campaign/quests/overview.html", {"quests": quests, "held": len(held)})


@require_http_methods(["GET", "HEAD", "POST"])
@refusals_go_to("quests")
def detail(request: HttpRequest, slug: str) -> HttpResponse:
    quest = get_object_or_404(PUBLISHED, slug=slug)
    player, setup = current_player(request), quest.setup
    posted = request.POST if request.method == "POST" else None
    form = None
    if setup.player_chooses_deck:
        form = DeckForm(player, actions.deck_mode(quest), setup.supply, posted)
    if posted is not None and (form is None or form.is_valid()):
        player = ensure_player(request)
        if form:
            remember_deck(player, actions.deck_mode(quest), form.cleaned_data["deck"])
        return sit_down(request, actions.start_attempt(player, quest))
    held = (
        set(quest.awards.filter(player=player).values_list("rank", flat=True)) if player else set()
    )
    context = {
        "quest": quest,
        "setup": setup,
        "form": form,
        "medals": [(medal, medal.rank in held) for medal in quest.medals.all()],
        "house_rules": departures(setup.rules),
        "under_way": actions.under_way(player, quest),
    }
    return render(request, "campaign/quests/detail.html", context)
