"""The review's part of `pazaak strength`: speed, luck, and whether its grades are earned."""

import time
from itertools import pairwise
from statistics import fmean, stdev

from game.bots.decks import DECKS
from game.bots.evaluator.search import judge_all
from game.bots.players import STEPS, bot_named
from game.bots.simulation import finish_all, play_all
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.state import Moved
from game.engine.view import view_for
from game.review.analysis import GRADES, NOISE, analyse
from game.tools.parallel import on_all_cores
from game.tools.targets import Targets

PAIR = (DECKS["2"], DECKS["ii-hard"])
BANDS = sorted([0.01, NOISE, *GRADES.values(), 101])


def _games(players: tuple[str, str], label: str, count: int) -> list[Game]:
    bots = (bot_named(players[0]), bot_named(players[1]))
    decks = [PAIR, (PAIR[1], PAIR[0])]
    return play_all([(Deal(f"{label}/{n}", decks[n % 2]), bots) for n in range(count)])


def _reviews(job: tuple[str, int]) -> list[tuple[float, float, float]]:
    """Luck, points lost and seconds, for each match of one step against Classic."""
    step, count = job
    found = []
    for game in _games((step, "classic"), step, count):
        began = time.perf_counter()
        analysis = analyse(game.steps, game.state.winner or 0)
        found.append((analysis.luck(0), analysis.lost(0), time.perf_counter() - began))
    return found


def _played_both_ways(job: tuple[int, int]) -> list[tuple[float, float]]:
    """For moves that the evaluator dislikes: the loss that it claims, and the loss when Master
    plays on from that move and from the best one, on the same cards."""
    batch, count = job
    forks = [
        (Game(game.deal, game.steps[:index]), step.event.move)
        for game in _games(("classic", "regular"), f"forks{batch}", count)
        for index, step in enumerate(game.steps)
        if isinstance(step.event, Moved)
    ]
    judged = judge_all([view_for(game.state, game.state.turn) for game, _ in forks])
    disliked = [
        (game, move, judgement.best.move, 100 * (judgement.best.chance - judgement.chances[move]))
        for (game, move), judgement in zip(forks, judged, strict=True)
        if judgement.best.chance - judgement.chances[move] > BANDS[0] / 100
    ]
    games = [game.after(move) for game, made, best, _ in disliked for move in (made, best)]
    master = bot_named("master")
    winners = [game.state.winner for game in finish_all(games, [(master, master)] * len(games))]
    return [
        (
            claimed,
            100.0 * ((winners[2 * n + 1] == game.state.turn) - (winners[2 * n] == game.state.turn)),
        )
        for n, (game, _, _, claimed) in enumerate(disliked)
    ]


def _mean(values: list[float]) -> tuple[float, float]:
    return fmean(values), 1.96 * stdev(values) / len(values) ** 0.5


def check_review(targets: Targets, matches: int) -> None:
    count = max(matches // 25, 2)
    by_step = on_all_cores(_reviews, [(step, count) for step in STEPS], "Reviewing")
    reviews = [review for step in by_step for review in step]
    slowest = max(seconds for _, _, seconds in reviews)
    targets.check(f"Slowest of {len(reviews)} reviews: {slowest:.2f} s", "under 3", slowest < 3)
    luck, margin = _mean([luck for luck, _, _ in reviews])
    targets.check(f"Mean luck: {luck:+.1f} ± {margin:.1f}", "zero within that", abs(luck) <= margin)
    lost = [fmean(lost for _, lost, _ in step) for step in by_step]
    told = ", ".join(f"{step} {points:.1f}" for step, points in zip(STEPS, lost, strict=True))
    falls = all(a > b for a, b in pairwise(lost)) and lost[-1] == 0
    targets.check(f"Points lost in a match: {told}", "falling, to 0", falls)

    # It takes 10,000 matches to tell a loss of three points from none.
    jobs = [(batch, 100) for batch in range(max(matches // 50, 1))]
    forks = [
        fork for batch in on_all_cores(_played_both_ways, jobs, "Playing on") for fork in batch
    ]
    for low, high in pairwise(BANDS):
        real, margin = _mean([real for claimed, real in forks if low <= claimed < high])
        band = f"{low:.0f} to {min(high, 100)}"
        line = f"Moves rated {band} points worse really lose {real:.1f} ± {margin:.1f}"
        if low in GRADES.values():
            targets.check(line, "more than zero", real - margin > 0)
        else:
            print(f"       {line}")
