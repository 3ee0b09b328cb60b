"""The journey as the map shows it, and the best finishes."""

from itertools import groupby
from typing import NamedTuple

from campaign.journey import actions
from campaign.journey.models import Campaign
from campaign.opponents.models import Opponent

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
    def status(self) -> str:
        statuses = {stop.status for stop in self.stops}
        return "current" if "current" in statuses else statuses.pop()


def worlds(campaign: Campaign) -> list[World]:
    victories = campaign.victories.select_related("opponent") if campaign.pk else []
    met = [(victory.opponent, "beaten", 0) for victory in victories]
    if not campaign.finished_at:
        met.append((campaign.opponent, "current", campaign.purse))
        ahead = actions.roster().exclude(pk__in=[opponent.pk for opponent, _, _ in met])
        met += [(opponent, "ahead", opponent.purse) for opponent in ahead]
    stops = [Stop(level, *meeting) for level, meeting in enumerate(met, 1)]
    grouped = groupby(stops, lambda stop: stop.opponent.world or "Deep space")
    return [World(name, list(here)) for name, here in grouped]


def best_finishes() -> list[Campaign]:
    """Fewest retries, then fewest matches. A player appears once."""
    finished = Campaign.objects.filter(finished_at__isnull=False, player__is_active=True)
    best: dict[int, Campaign] = {}
    ranked = finished.select_related("player").order_by("retries", "matches_played", "finished_at")
    for campaign in ranked[: 5 * FINISHES_SHOWN]:
        best.setdefault(campaign.player_id, campaign)
    return list(best.values())[:FINISHES_SHOWN]
