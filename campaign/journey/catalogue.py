"""The page that offers every campaign."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from campaign.journey.models import Campaign, Stage, StageAward, Storyline
from campaign.journey.track import Track


class Offer(NamedTuple):
    storyline: Storyline
    address: str
    stages: list[Stage]
    run: Campaign | None
    medals: int
    medals_held: int

    @property
    def faces(self) -> list[str]:
        """Of the first few, who give nothing of the story away."""
        return list(dict.fromkeys(s.opponent.computer.portrait_url for s in self.stages))[:6]


@require_safe
@never_cache
def catalogue(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    own = Campaign.objects.filter(player=player, is_current=True, is_play_test=False)
    runs = {run.storyline_id: run for run in own.select_related("stage")} if player else {}
    awards = StageAward.objects.filter(player=player).values_list("stage", "asked")
    held = set(awards) if player else set()
    storylines = Storyline.objects.filter(Q(status=Storyline.Status.PUBLISHED) | Q(pk__in=runs))
    stages = defaultdict(list)
    live = Stage.objects.filter(storyline__in=storylines, is_retired=False)
    for stage in live.select_related("opponent"):
        stages[stage.storyline_id].append(stage)
    offers = []
    for each in storylines:
        if each.pk in runs or any(not stage.is_side for stage in stages[each.pk]):
            medals = [(s.pk, medal.asked) for s in stages[each.pk] for medal in s.challenges]
            counts = len(medals), len(held.intersection(medals))
            offers.append(
                Offer(each, Track(each).url(), stages[each.pk], runs.get(each.pk), *counts)
            )
    context = {"offers": offers, "is_newcomer": not runs and len(offers) > 1}
    return render(request, "campaign/journey/catalogue.html", context)
