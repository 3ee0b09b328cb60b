"""The journey as a row of worlds, and the best finishes."""

from itertools import groupby
from typing import NamedTuple

from django.db.models import OuterRef, Subquery
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import Player
from campaign.journey.models import CIRCUIT, Campaign, Storyline
from campaign.journey.whereabouts import Whereabouts
from campaign.opponents.models import Opponent
from game.widgets.leaderboards import leaderboard

FINISHES_SHOWN = 20


class Stop(NamedTuple):
    level: int
    opponent: Opponent
    status: str
    purse: int
    world: str = ""


class World(NamedTuple):
    name: str
    stops: list[Stop]

    @property
    def planet(self) -> str:
        """Names its drawing. It comes from the stage's row, and never from what is shown."""
        return slugify(self.stops[0].world)

    @property
    def status(self) -> str:
        statuses = {stop.status for stop in self.stops}
        return "current" if "current" in statuses else statuses.pop()


def worlds(campaign: Campaign) -> list[World]:
    return worlds_of(Whereabouts(campaign))


def worlds_of(here: Whereabouts) -> list[World]:
    met = dict.fromkeys([*here.victories, *filter(None, [here.stage]), *here.ahead])
    stops = []
    for level, stage in enumerate((each for each in met if not each.is_side), 1):
        purse = 0 if stage in here.victories else here.campaign.holdings_at(stage).purse
        stops.append(Stop(level, stage.opponent, here.status(stage), purse, stage.world_name))
    grouped = groupby(stops, lambda stop: stop.world)
    return [World(name or _("Deep space"), list(each)) for name, each in grouped]


def best_finishes(
    viewer: Player | None = None, storyline: Storyline | None = None, *, old_balance: bool = False
) -> list[Campaign]:
    """Fewest retries, then fewest matches. A player appears once."""
    order = ["retries", "matches_played", "finished_at"]
    finished = Campaign.objects.filter(
        storyline=storyline or Storyline.objects.filter(slug=CIRCUIT).first(),
        finished_at__isnull=False,
        is_play_test=False,
        has_old_balance=old_balance,
    )
    own_best = finished.filter(player=OuterRef("player")).order_by(*order, "pk").values("pk")[:1]
    return leaderboard(finished.filter(pk=Subquery(own_best)), order, FINISHES_SHOWN, viewer)
