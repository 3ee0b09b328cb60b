"""The pages and actions beside a campaign's editor."""

from typing import Any

from csp.decorators import csp_replace
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from accounts.players import ensure_player
from campaign.journey.drawn_map import DrawnMap, Sight, draw_map
from campaign.journey.models import Stage, Storyline
from campaign.journey.play_tests import start_play_test
from campaign.journey.statistics import GIVEN_UP_AFTER, reach_by_stage
from campaign.journey.stock import write_stock
from campaign.journey.track import ClosedError
from campaign.journey.ways import Ways

TALLEST_MAP = 620


def editor_url(row: Storyline | Stage) -> str:
    return reverse(f"admin:campaign_{row._meta.model_name}_change", args=[row.pk])


def _authors_map(ways: Ways, editing: str = "") -> DrawnMap:
    reachable = [*ways.reachable(ways.after(None)), *ways.sides_of(None)]

    def see(stage: Stage) -> Sight:
        status = "drawn" if stage in reachable else "missed"
        medals = [(medal, True) for medal in stage.challenges]
        return Sight("current" if editing == str(stage.pk) else status, editor_url(stage), medals)

    return draw_map(ways, see)


def outline(storyline: Storyline) -> dict[str, Any]:
    """What the editors show of the whole campaign."""
    ways, reach = Ways.of(storyline), reach_by_stage(storyline)
    return {
        "storyline": storyline,
        "stages": [(s, [] if s.is_side else ways.after(s), reach[s.pk]) for s in ways.listed],
        "map_height": min(_authors_map(ways).height + 4, TALLEST_MAP),
        "given_up_after": GIVEN_UP_AFTER.days,
    }


@require_safe
@xframe_options_sameorigin
@csp_replace({"frame-ancestors": ["'self'"]})
def map_preview(request: HttpRequest, number: int = 0) -> HttpResponse:
    ways = Ways.of(get_object_or_404(Storyline, pk=number))
    context = {"map": _authors_map(ways, request.GET.get("stage", ""))}
    return render(request, "admin/campaign/storyline/map.html", context)


def test_from(request: HttpRequest, storyline: Storyline, stage: Stage | None) -> HttpResponse:
    try:
        return redirect(start_play_test(ensure_player(request), storyline, stage))
    except ClosedError:
        messages.warning(request, "Add a stage that is not a side table before you play-test.")
        return redirect(editor_url(storyline))


@transaction.atomic
def duplicate(original: Storyline) -> Storyline:
    copy, stages = Storyline.objects.get(pk=original.pk), list(original.stages.all())
    copy.shop, copy.roster = write_stock(copy.listings.values()), []
    stem, taken = copy.slug[:40], set(Storyline.objects.values_list("slug", flat=True))
    copy.slug = next(s for n in range(2, len(taken) + 3) if (s := f"{stem}-{n}") not in taken)
    copy.pk, copy.title, copy.status = None, f"{copy.title[:53]} (copy)", Storyline.Status.DRAFT
    copy.order = Storyline.objects.latest("order").order + 1
    copy.save()
    for stage in stages:
        stage.pk, stage.storyline = None, copy
    Stage.objects.bulk_create(stages)
    return copy
