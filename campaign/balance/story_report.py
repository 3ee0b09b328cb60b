"""The targets of the shipped story: its length, its routes, and what its twists ask of a deck."""

from collections import Counter
from statistics import fmean, median

import django

from campaign.balance.plans import Plan, StageFigures
from campaign.balance.players import LevelReport, Rival, best_deck, play_matches
from campaign.balance.report import Effort, play_campaigns
from campaign.twists.fields import without_barred
from game.decks import Supply
from game.engine.cards import Cards, in_order, write_cards
from game.tools.arena import Rate
from game.tools.parallel import on_all_cores
from game.tools.targets import Targets

STORY = "last-light"
# Each route has few of the runs, so more are played.
MORE = 4
COPIES_BOUGHT = 3


def check_story(targets: Targets, plan: Plan, effort: Effort) -> None:
    runs = play_campaigns(plan, effort, max(MORE, len(plan.routes) / effort.careers))
    reports = plan.by_stage(runs)
    print("Stage                   Purse  Credits  Wins  Matches  Retry")
    for rival, found in ((rival, StageFigures.of(each)) for rival, each in reports.items()):
        print(
            f"{rival.name:22.22}{rival.purse:7,}{found.credits:9,}{found.win_rate:6.0%}"
            f"{found.matches:9.1f}{found.retried:7.0%}"
        )
    direct = []
    for route, lengths in zip(plan.routes, plan.lengths(runs), strict=True):
        figure = f"{plan.name_of(route)}: median {median(lengths):g} matches"
        targets.check(figure, "25 to 35", 25 <= median(lengths) <= 35)
        direct += [] if any(rival.is_side for rival in route) else [fmean(lengths)]
    finished = fmean(not any(level.gave_up for level in run) for run in runs)
    targets.check(f"Runs finished: {finished:.1%}", "all", finished == 1)
    spread = max(direct) / min(direct) - 1
    targets.check(f"Longest route over shortest: {spread:.0%}", "at most 15%", spread <= 0.15)
    _check_twists(targets, plan, reports, effort.matches)


def _cards_at_hand(plan: Plan, rival: Rival, reports: list[LevelReport]) -> Cards:
    """What a player most often owns there, and a few of each card that is on sale by then."""
    route = next(route for route in plan.routes if rival in route)
    opened = {"", *(each.prize.shelf.lower() for each in route[: route.index(rival)])}
    level = 1 + sum(not each.is_side for each in route[: route.index(rival)])
    on_sale = [i.card for i in plan.shop if i.shelf.lower() in opened and i.level <= level]
    owned = Counter(report.cards for report in reports).most_common(1)[0][0]
    return in_order((Counter(owned) | Counter(on_sale * COPIES_BOUGHT)).elements())


def _gain(job: tuple[Rival, Cards, Cards, int]) -> Rate:
    """Master plays, as Classic knows no twist. Both decks are dealt the same main cards."""
    rival, *decks, matches = job
    suited, usual = (
        play_matches([(deck, rival)] * matches, "twist", 0, "master") for deck in decks
    )
    return Rate.of([float(a) - b for a, b in zip(suited, usual, strict=True)])


def _check_twists(
    targets: Targets, plan: Plan, reports: dict[Rival, list[LevelReport]], matches: int
) -> None:
    """At each table that changes the main deck or bars cards, two decks from the same cards.

    The usual one is the best for a plain table, with starting cards in place of any barred.
    """
    jobs = []
    for rival, each in reports.items():
        if rival.table.twists.missing or rival.table.barred:
            cards = _cards_at_hand(plan, rival, each)
            plain = best_deck(cards, rival._replace(twisted=None))
            own = Supply(Counter(plain) | Counter(plan.start.cards if plan.start else ()))
            usual = without_barred(own, rival.table.barred).filled(plain)
            jobs.append((rival, best_deck(cards, rival), usual, matches))
    gains = on_all_cores(_gain, jobs, "Twists", django.setup) if jobs else []
    for (rival, suited, _usual, _matches), gain in zip(jobs, gains, strict=True):
        print(f"{rival.name}: {write_cards(suited)} wins {gain} more than the usual deck")
    if gains:
        margin = sum(gain.margin**2 for gain in gains) ** 0.5 / len(gains)
        mean = Rate(fmean(gain.share for gain in gains), margin)
        targets.check(
            f"A suited deck wins {mean} more, on average", "at least 5%", mean.share >= 0.05
        )
