"""Measure the computer players against their targets. Exits 1 if one is missed."""

import argparse
import statistics
from itertools import pairwise, product

from game.bots.decks import DECKS
from game.bots.players import STEPS, bot_named
from game.bots.simulation import movers_view
from game.bots.skill import TEMPERAMENTS
from game.engine.cards import parse_cards
from game.engine.deal import Script
from game.engine.game import Game
from game.engine.position import Position
from game.engine.rules import DEFAULT_RULES, Rules
from game.engine.twists import Twists
from game.tools import arguments
from game.tools.arena import Contest, Rate, decision_times, percentile, win_rates
from game.tools.deck_bench import check_decks
from game.tools.habits_bench import check_habits
from game.tools.parallel import on_all_cores
from game.tools.review_bench import check_review
from game.tools.targets import Targets, peak_megabytes

BENCHMARK_DECKS = ("starter", "2", "3", "ii-hard")
MATCHES_A_BATCH = 250
PLUS_ONLY = parse_cards("+1 +1 +2 +2 +3 +3 +4 +4 +5 +6")
OTHER_RULES = Rules("anywhere", "table", "alternate")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--matches", type=arguments.positive, default=5000, help="for each row; default: 5000"
    )
    parser.add_argument("--only", choices=PARTS, help="run one part")


def run(options: argparse.Namespace) -> int:
    targets = Targets()
    for name, part in PARTS.items():
        if options.only in (None, name):
            part(targets, options.matches)
    return targets.exit_status


def _mirror(players: tuple[str, str], deck: str) -> Contest:
    return Contest(players, (DECKS[deck], DECKS[deck]), seed=deck)


def _speed(targets: Targets, matches: int) -> None:
    contests = [_mirror(("master", "master"), deck) for deck in BENCHMARK_DECKS]
    times = [ms for contest in contests for seat in decision_times(contest, 40) for ms in seat]
    median, p99 = statistics.median(times), percentile(times, 0.99)
    targets.check(f"Median decision: {median:.2f} ms", "at most 5", median <= 5)
    targets.check(
        f"p99 decision: {p99:.2f} ms, slowest {max(times):.0f}", "at most 100", p99 <= 100
    )
    memory = peak_megabytes()
    targets.check(f"Peak memory: {memory:.0f} MB", "under 150", memory < 150)


def _master(targets: Targets, matches: int) -> None:
    rates = win_rates([_mirror(("master", "classic"), deck) for deck in BENCHMARK_DECKS], matches)
    for deck, rate in zip(BENCHMARK_DECKS, rates, strict=True):
        print(f"Master against Classic, deck {deck}: {rate}")
    margin = sum(rate.margin**2 for rate in rates) ** 0.5 / len(rates)
    mean = Rate(statistics.fmean(rate.share for rate in rates), margin)
    targets.check(f"Master against Classic, mean: {mean}", "at least 56%", mean.share >= 0.56)


def _twists(targets: Targets, matches: int) -> None:
    """A twist that favours a seat is played from both, like every deal."""
    plain = _mirror(("master", "classic"), "2")
    tables = {
        "both hands open": {"twists": Twists(open_hands=(True, True))},
        "one hand open": {"twists": Twists(open_hands=(True, False))},
        "both start on 10": {"twists": Twists(opening=(10, 10))},
        "one starts on 7": {"twists": Twists(opening=(7, 0))},
        "no 7 to 10": {"twists": Twists(missing=(7, 8, 9, 10))},
        "no 1 to 4": {"twists": Twists(missing=(1, 2, 3, 4))},
        "hands of two": {"script": Script(hand_sizes=(2, 2))},
        "hands of four and one": {"script": Script(hand_sizes=(4, 1))},
        "a set ahead": {"position": Position((1, 0))},
        "three at once": {"twists": Twists((False, True), (3, 6), (5, 10))},
    }
    contests = {
        name: plain._replace(table=plain.table._replace(**parts))  # type: ignore[arg-type]
        for name, parts in tables.items()
    }
    for name, cards in (("no minus or ±", PLUS_ONLY), ("a borrowed deck", DECKS["ii-very-hard"])):
        contests[name] = plain._replace(decks=(cards, cards))
    contests["other house rules"] = _mirror(plain.players, "ii-hard")._replace(rules=OTHER_RULES)
    for name, rate in zip(contests, win_rates(list(contests.values()), matches), strict=True):
        line = f"Master against Classic, {name}: {rate}"
        targets.check(line, "above 50% by more than that", rate.share - rate.margin > 0.5)


def _ladder(targets: Targets, matches: int) -> None:
    steps = [Contest((upper, lower)) for lower, upper in pairwise(STEPS)]
    weakest = [Contest((f"0:{temperament}", "classic")) for temperament in TEMPERAMENTS]
    for contest, rate in zip(steps + weakest, win_rates(steps + weakest, matches), strict=True):
        line = "{} against {}: {}".format(*contest.players, rate)
        if contest in steps:
            targets.check(line, "above 50% by more than that", rate.share - rate.margin > 0.5)
        else:
            targets.check(line, "at most 20%", rate.share <= 0.2)


def _rated_positions(job: tuple[Contest, range]) -> list[list[float]]:
    """For each tenth of the range: how many positions, their summed ratings, and how many won."""
    contest, numbers = job
    games = [Game.start(contest.deal(number)) for number in numbers]
    rated: list[tuple[int, int, float]] = []
    while playing := [index for index, game in enumerate(games) if game.state.awaits_move]:
        views = [movers_view(games[index], decks_known=contest.decks_known) for index in playing]
        for index, view, advice in zip(
            playing, views, bot_named("master").advise(views), strict=True
        ):
            rated.append((index, view.seat, advice.win or 0))
            games[index] = games[index].after(advice.move)
    tenths = [[0.0] * 3 for _ in range(10)]
    for index, seat, chance in rated:
        tenth = tenths[min(int(chance * 10), 9)]
        for place, amount in enumerate((1, chance, games[index].state.winner == seat)):
            tenth[place] += amount
    return tenths


def _calibration(targets: Targets, matches: int) -> None:
    """Over the benchmark decks, known and hidden, and two sets of house rules."""
    settings = list(product(BENCHMARK_DECKS, (True, False), (DEFAULT_RULES, OTHER_RULES)))
    jobs = []
    for batch in range(max(2 * matches // MATCHES_A_BATCH, 1)):
        deck, known, rules = settings[batch % len(settings)]
        contest = _mirror(("master", "master"), deck)._replace(decks_known=known, rules=rules)
        jobs.append((contest, range(batch * MATCHES_A_BATCH, (batch + 1) * MATCHES_A_BATCH)))
    batches = on_all_cores(_rated_positions, jobs, "Calibrating")
    for tenth in range(10):
        count, rated, won = (sum(batch[tenth][place] for batch in batches) for place in range(3))
        line = f"Rated {rated / count:.1%}, won {won / count:.1%}, over {count:,.0f} positions"
        targets.check(line, "within 3 points", abs(rated - won) / count <= 0.03)


PARTS = {
    "speed": _speed,
    "master": _master,
    "twists": _twists,
    "ladder": _ladder,
    "habits": check_habits,
    "calibration": _calibration,
    "review": check_review,
    "decks": check_decks,
}
