"""What every page of a campaign starts from."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.players import current_player
from campaign.journey import runs
from campaign.journey.drawn_map import Medals
from campaign.journey.models import Stage
from campaign.journey.scenes import Line, staged
from campaign.journey.track import ClosedError, Track
from campaign.journey.whereabouts import Whereabouts
from game.errors import RefusedError
from game.shown import PageChangedError

View = Callable[..., HttpResponse]
PAGES = (
    *("campaign", "campaign_choose", "campaign_deck", "campaign_finishes", "campaign_map"),
    *("campaign_retry", "campaign_start_again", "shop", "shop_buy", "shop_sell"),
)


class Table(NamedTuple):
    """A stage as one player sees it."""

    stage: Stage
    status: str
    address: str
    medals: Medals


class ShownScene(NamedTuple):
    """`key` lets the browser remember that it has been read."""

    lines: list[Line]
    room: str
    key: str
    is_new: bool


class Visit:
    """`slug` and `tested` come from the address. With neither, the campaign is the circuit."""

    def __init__(self, request: HttpRequest, slug: str = "", tested: str = "") -> None:
        self.request, self.player = request, current_player(request)
        self.track = Track.named(self.player, slug, tested)
        self.campaign = runs.current(self.player, self.track)
        self.here = Whereabouts(self.campaign)

    def stage(self, slug: str) -> Stage:
        for stage in self.here.shown.stages:
            if stage.slug == slug.lower():
                return stage
        raise PageChangedError(_("That table is no longer on the map."))

    def table(self, stage: Stage) -> Table:
        status = self.here.status(stage)
        address = (
            self.track.url() if status == "current" else self.track.url("campaign_stage", stage)
        )
        medals = [(each, (stage.pk, each.asked) in self.here.awards) for each in stage.challenges]
        return Table(stage, status, address, medals)

    def scene(self, stage: Stage, part: str, *, is_new: bool = False) -> ShownScene | None:
        if not (lines := staged(getattr(stage, part), self.player)):
            return None
        key = "" if self.track.is_play_test else f"{stage.pk}-{part}"
        return ShownScene(lines, stage.computer.room, key, is_new)

    def render(self, template: str, **context: Any) -> HttpResponse:
        context |= {
            "campaign": self.campaign,
            "storyline": self.track.storyline,
            "urls": {page: self.track.url(page) for page in PAGES},
        }
        context.setdefault("return_to", self.track.url())
        return render(self.request, f"campaign/journey/{template}.html", context)


def refusals_stay(page: str) -> Callable[[View], View]:
    """Show a refusal on that page of the same campaign, or on the list if that is closed."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            try:
                return view(request, *args, **kwargs)
            except RefusedError as refusal:
                messages.error(request, str(refusal))
                where = {name: kwargs[name] for name in kwargs if name in ("slug", "tested")}
                if isinstance(refusal, ClosedError):
                    return redirect("campaigns")
                return redirect(reverse(page, kwargs=where))

        return guarded

    return decorate
