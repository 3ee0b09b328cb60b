"""A campaign, copied out of the database in the form that simulated players take it."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from campaign.balance import players
from campaign.balance.players import Career, LevelReport, Rival
from campaign.journey.economy import Holdings, Listing
from campaign.journey.models import Stage, Storyline
from campaign.journey.ways import Ways
from game.engine.cards import parse_cards

Run = list[LevelReport]


def rival_at(stage: Stage) -> Rival:
    purse = stage.purse if stage.is_for_purse else 0
    terms = (stage.table, stage.to_pass.asked, stage.prize, stage.is_side, stage.slug)
    return Rival(stage.title, stage.computer.bot, stage.their_cards, purse, stage.limits, *terms)


class Plan(NamedTuple):
    """A route that passes side tables is there twice: without them, and with them all."""

    routes: list[list[Rival]]
    shop: list[Listing]
    start: Holdings | None = None

    @classmethod
    def of(cls, storyline: Storyline) -> "Plan":
        ways = Ways.of(storyline)
        rivals = {stage: rival_at(stage) for stage in ways.stages}
        every = [tuple(s) for route in ways.routes() for s in (route, ways.with_sides(route))]
        prizes = {stage.prize_shelf.lower() for stage in ways.stages}
        return cls(
            [[rivals[stage] for stage in route] for route in dict.fromkeys(every)],
            [
                item if item.shelf.lower() in prizes else item._replace(shelf="")
                for item in storyline.listings.values()
            ],
            Holdings(storyline.credits, parse_cards(storyline.cards), 0),
        )

    def route_of(self, number: int) -> list[Rival]:
        return self.routes[number % len(self.routes)]

    def careers(self, numbers: range) -> list[Career[Run]]:
        return [players.campaign(self.route_of(n), self.shop, self.start) for n in numbers]

    def name_of(self, route: list[Rival]) -> str:
        """By what sets it apart from the others."""
        own = [r.name for r in route if not (r.is_side or all(r in each for each in self.routes))]
        name = f"By {', '.join(own)}" if own else "Straight through"
        return f"{name}, with the side tables" if any(r.is_side for r in route) else name

    def lengths(self, runs: Sequence[Run]) -> list[list[int]]:
        """For each route, how many matches each of its runs took."""
        totals = [sum(level.matches for level in run) for run in runs]
        return [totals[first :: len(self.routes)] for first in range(len(self.routes))]

    def by_stage(self, runs: Sequence[Run]) -> dict[Rival, list[LevelReport]]:
        found = defaultdict(list)
        for number, run in enumerate(runs):
            for rival, report in zip(self.route_of(number), run, strict=True):
                found[rival].append(report)
        return found


class StageFigures(NamedTuple):
    win_rate: float
    matches: float
    credits: int
    retried: float
    gave_up: float

    @classmethod
    def of(cls, reports: Sequence[LevelReport]) -> "StageFigures":
        return cls(
            sum(each.wins for each in reports) / sum(each.matches for each in reports),
            fmean(each.matches for each in reports),
            round(median(each.credits_on_entry for each in reports)),
            fmean(each.retries > 0 for each in reports),
            fmean(each.gave_up for each in reports),
        )
