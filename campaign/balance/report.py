"""Runs the simulations and holds their figures against the targets."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

import django

from campaign.balance import players
from campaign.balance.plans import Plan, Run, StageFigures
from campaign.balance.players import STAKING_PLANS, Rival, RunReport
from campaign.journey.economy import Holdings, Listing
from game.bots.decks import STARTER_DECK
from game.bots.players import CLASSIC
from game.engine.cards import Cards
from game.tools.arena import Contest, Rate, win_rates
from game.tools.parallel import on_all_cores
from game.tools.targets import Targets

CAREERS_A_BATCH = 100
# Campaigns without shopping and Highscore runs are long, so fewer are played.
FEWER = 1 / 5


class Effort(NamedTuple):
    matches: int
    careers: int

    def batches(self, share: float = 1) -> list[tuple[int, int]]:
        """A number and a size for each."""
        careers = max(int(self.careers * share), 1)
        starts = range(0, careers, CAREERS_A_BATCH)
        return [(start, min(CAREERS_A_BATCH, careers - start)) for start in starts]


def _rates(rivals: Sequence[Rival], deck: Cards, matches: int) -> list[Rate]:
    contests = [Contest((CLASSIC, r.bot), (deck, r.deck), decks_known=False) for r in rivals]
    return win_rates(contests, matches)


def _campaigns(job: tuple[Plan, int, int]) -> list[Run]:
    plan, number, size = job
    return players.play_out(plan.careers(range(number, number + size)), str(number))


def play_campaigns(plan: Plan, effort: Effort, share: float = 1) -> list[Run]:
    jobs = [(plan, *batch) for batch in effort.batches(share)]
    return [r for batch in on_all_cores(_campaigns, jobs, "Campaigns", django.setup) for r in batch]


def _runs(job: tuple[dict[int, Rival], Cards, str, int, int]) -> list[RunReport]:
    tiers, deck, plan, number, size = job
    careers = [players.highscore_run(tiers, deck, plan) for _ in range(size)]
    return players.play_out(careers, f"{plan}/{number}")


def check_campaign(
    targets: Targets,
    roster: list[Rival],
    shop: list[Listing],
    effort: Effort,
    start: Holdings | None = None,
) -> None:
    """The circuit's targets."""
    plan = Plan([roster], shop, start)
    rates = _rates(roster, STARTER_DECK, effort.matches)
    shoppers = play_campaigns(plan, effort)
    misers = play_campaigns(plan._replace(shop=[]), effort, FEWER)
    levels = [StageFigures.of([run[index] for run in shoppers]) for index in range(len(roster))]

    print("Level  Opponent        Purse  Stake  Starter deck wins  Credits  Wins  Matches  Retry")
    for level, (rival, rate, found) in enumerate(zip(roster, rates, levels, strict=True), 1):
        print(
            f"{level:5}  {rival.name:14.14}{rival.purse:7,}{rival.limits.highest:7,}"
            f"{rate!s:>19}{found.credits:9,}{found.win_rate:6.0%}"
            f"{found.matches:9.1f}{found.retried:7.0%}"
        )
    rises = [
        level
        for level, (easier, harder) in enumerate(pairwise(rates), 2)
        if harder.share - easier.share > max(easier.margin, harder.margin)
    ]
    targets.check(f"Levels easier than the one before: {rises or 'none'}", "none", not rises)
    first, last = rates[0].share, rates[-1].share
    targets.check(f"First level won {first:.1%}", "80 to 90%", 0.8 <= first <= 0.9)
    targets.check(f"Last level won {last:.1%}", "under 45%", last < 0.45)

    matches, without = (
        median(sum(r.matches for r in career) for career in group) for group in (shoppers, misers)
    )
    retries = median(sum(r.retries for r in career) for career in shoppers)
    clean = fmean(not any(r.retries for r in career[:5]) for career in shoppers)
    targets.check(f"Median campaign: {matches:g} matches", "55 to 80", 55 <= matches <= 80)
    longest = max(found.matches for found in levels)
    targets.check(f"Longest level: {longest:.1f} matches on average", "at most 6", longest <= 6)
    early = median(sum(level.bought for level in career[:3]) for career in shoppers)
    figure = f"Purchases by level 3 add {100 * early:.1f} points, at the median"
    targets.check(figure, "at least 1", early >= 0.01)
    targets.check(f"Median retries: {retries:g}", "at most 3", retries <= 3)
    targets.check(f"Five levels with no retry: {clean:.1%}", "at least 90%", clean >= 0.9)
    figure = f"Median without shopping: {without:g} matches"
    targets.check(figure, "a quarter more than with", without >= 1.25 * matches)


def check_highscore(targets: Targets, tiers: dict[int, Rival], deck: Cards, effort: Effort) -> None:
    rates = _rates(list(tiers.values()), deck, effort.matches)
    print("From stake  Opponent        Automatic deck wins")
    for (stake, rival), rate in zip(tiers.items(), rates, strict=True):
        print(f"{stake:10,}  {rival.name:14.14}{rate!s:>21}")
    harder = all(a.share - b.share > max(a.margin, b.margin) for a, b in pairwise(rates))
    targets.check(
        f"Each tier is harder: {'yes' if harder else 'no'}", "beyond the interval", harder
    )
    jobs = [
        (tiers, deck, plan, *batch) for plan in STAKING_PLANS for batch in effort.batches(FEWER)
    ]
    played = on_all_cores(_runs, jobs, "Runs", django.setup)
    for plan in STAKING_PLANS:
        runs = [r for job, batch in zip(jobs, played, strict=True) if job[2] == plan for r in batch]
        targets.check(
            f"Staking {plan}: median {median(r.matches for r in runs):g} matches, longest "
            f"{max(r.matches for r in runs)}, median score {median(r.score for r in runs):,.0f}",
            f"every run ends within {players.GIVES_UP_AFTER:,}",
            all(run.ended for run in runs),
        )
