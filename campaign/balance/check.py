"""“Check this campaign”: its faults, a quick simulation, and advice for its author."""

from collections.abc import Callable, Iterator
from statistics import fmean, median
from typing import Any, NamedTuple

from django.conf import settings

from campaign.balance.estimate import Estimate
from campaign.balance.plans import Plan, Run, StageFigures
from campaign.balance.players import GIVES_UP_AT_A_TABLE, Rival, play_out
from campaign.journey.faults import faults_in
from campaign.journey.models import Storyline
from game.shown import fingerprint

# For real matches. The players' shopping takes a few more.
CHECK_SECONDS = round(25 * settings.CHECK_LENGTH)
PLAYERS, FEWEST_A_ROUTE = 120, 15
LONG_STAGE, HARD, EASY, OFTEN_BROKE, UNEVEN = 6, 0.3, 0.93, 0.4, 1.25
MINUTES_A_MATCH = 2


class Subject(NamedTuple):
    """All that a check needs, away from the database."""

    plan: Plan
    faults: list[str]
    # The stages' ids, in the order of their list.
    listed: list[str]

    @classmethod
    def of(cls, storyline: Storyline) -> "Subject":
        listed = list(storyline.stages.values_list("slug", flat=True))
        return cls(Plan.of(storyline), faults_in(storyline), listed)

    @property
    def revision(self) -> str:
        return fingerprint(self)


def check(
    subject: Subject, seconds: float, report: Callable[[int], None] = lambda percent: None
) -> dict[str, Any]:
    plan = subject.plan
    if not plan.routes:
        return {"faults": subject.faults, "advice": [], "routes": [], "stages": [], "method": ""}
    tables = len({rival for route in plan.routes for rival in route})
    estimate = Estimate(seconds / tables, lambda done: report(min(100 * done // tables, 99)))
    count = max(PLAYERS // len(plan.routes), FEWEST_A_ROUTE) * len(plan.routes)
    runs = play_out(plan.careers(range(count)), "check", estimate)
    reports = plan.by_stage(runs)
    figures = {
        rival: StageFigures.of(reports[rival])._replace(win_rate=fmean(estimate.played[rival]))
        for rival in sorted(reports, key=lambda each: subject.listed.index(each.stage))
    }
    stuck = {
        rival: f"“{rival.name}” may be impossible: "
        + (
            f"{found.gave_up:.0%} of players had not passed it after {GIVES_UP_AT_A_TABLE} matches."
            if found.win_rate
            else f"it was won in none of {len(estimate.played[rival])} matches."
        )
        for rival, found in figures.items()
        if found.gave_up >= 0.1
    }
    advice = [line for r, found in figures.items() if r not in stuck for line in _advice(r, found)]
    fewest = min(map(len, estimate.played.values()))
    return {
        "faults": [*subject.faults, *stuck.values()],
        "advice": [*advice, *([] if stuck else _advice_on_the_whole(plan, runs))],
        "routes": [
            f"{plan.name_of(route)}: typically {median(lengths):.0f} matches, or "
            f"{MINUTES_A_MATCH * median(lengths):.0f} minutes."
            for route, lengths in zip(plan.routes, plan.lengths(runs), strict=True)
        ],
        "stages": [{"id": r.stage, "title": r.name} | f._asdict() for r, f in figures.items()],
        "method": f"{count} simulated players, about as good as a careful person, staked the most "
        "allowed and bought what helped. Each win rate rests on at least "
        f"{fewest} real matches, so it may be {98 / fewest**0.5:.0f} points out either way.",
    }


def _advice(rival: Rival, found: StageFigures) -> Iterator[str]:
    name, easier = f"“{rival.name}”", "Lower the opponent's skill, or give better cards before it."
    if found.win_rate < HARD:
        conditions = " Its conditions may ask too much." if rival.challenge.conditions else ""
        yield f"{name} is hard: only {found.win_rate:.0%} of matches pass.{conditions} {easier}"
    elif found.matches > LONG_STAGE:
        stake = min(rival.limits.highest, found.credits)
        mend = "Lower its purse, or raise its highest stake."
        if stake < rival.limits.highest and stake < rival.purse:
            mend = f"Players arrive with only about {found.credits:,} credits, so lower its purse."
        yield f"{name} drags on: it takes {found.matches:.1f} matches on average. {mend}"
    if found.win_rate > EASY:
        yield f"{name} is a walkover: {found.win_rate:.0%} of matches are won. Raise the skill."
    if found.retried > OFTEN_BROKE:
        yield (
            f"{found.retried:.0%} of players go broke at {name}. Lower its purse, or give more "
            "credits before it."
        )


def _advice_on_the_whole(plan: Plan, runs: list[Run]) -> Iterator[str]:
    direct = [
        (fmean(lengths), plan.name_of(route))
        for route, lengths in zip(plan.routes, plan.lengths(runs), strict=True)
        if not any(rival.is_side for rival in route)
    ]
    (shortest, short), (longest, long) = min(direct), max(direct)
    if longest > UNEVEN * shortest and longest - shortest >= 3:
        yield (
            f"One route is much the easiest: “{short}” takes {shortest:.0f} matches, and “{long}” "
            f"{longest:.0f}. Even them out, or give the longer one a better prize."
        )
    if plan.shop and fmean(any(level.bought for level in run) for run in runs) < 0.5:
        yield (
            "Most players never buy a card. Lower the prices, sell better cards sooner, or give "
            "more credits."
        )
