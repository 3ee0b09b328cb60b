"""The journey as the map shows it, and the best finishes."""

from itertools import groupby
from typing import NamedTuple

from django.db.models import OuterRef, Subquery
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import Player
from campaign.journey import actions
from campaign.journey.models import Campaign
from campaign.opponents.models import Opponent
from game.widgets.leaderboards import leaderboard

FINISHES_SHOWN = 20


class Stop(NamedTuple):
    level: int
    opponent: Opponent
    status: str
    purse: int


class World(NamedTuple):
    name: str
    stops: list[Stop]

    @property
    def planet(self) -> str:
        """Names its drawing. It comes from the opponent's row, and never from what is shown."""
        return slugify(self.stops[0].opponent.world)

    @property
    def status(self) -> str:
        statuses = {stop.status for stop in self.stops}
        return "current" if "current" in statuses else statuses.pop()


def worlds(campaign: Campaign) -> list[World]:
    victories = campaign.victories.select_related("opponent") if campaign.pk else []
    met = [(victory.opponent, "beaten", 0) for victory in victories]
    if not campaign.finished_at:
        met.append((campaign.opponent, "current", campaign.purse))
        ahead = actions.roster().exclude(pk__in=[opponent.pk for opponent, *_rest in met])
        met += [(opponent, "ahead", opponent.purse) for opponent in ahead]
    stops = [Stop(level, *meeting) for level, meeting in enumerate(met, 1)]
    grouped = groupby(stops, lambda stop: stop.opponent.world)
    return [World(name or _("Deep space"), list(here)) for name, here in grouped]


def best_finishes(viewer: Player | None = None) -> list[Campaign]:
    """Fewest retries, then fewest matches. A player appears once."""
    order = ["retries", "matches_played", "finished_at"]
    finished = Campaign.objects.filter(finished_at__isnull=False)
    own_best = finished.filter(player=OuterRef("player")).order_by(*order, "pk").values("pk")[:1]
    return leaderboard(finished.filter(pk=Subquery(own_best)), order, FINISHES_SHOWN, viewer)
