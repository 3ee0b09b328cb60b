"""Play two computer players against each other. Every deal is played from both seats."""

import argparse
import statistics
import time
from typing import NamedTuple

from game.bots.decks import DECKS, STARTER_DECK
from game.bots.players import bot_named
from game.bots.simulation import movers_view, play_all
from game.engine.cards import Cards, write_cards
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.rules import CHOICES, DEFAULT_RULES, Rules
from game.engine.state import Pair
from game.tools import arguments
from game.tools.parallel import on_all_cores

DEALS_A_BATCH = 125
TIMED_MATCHES = 40


class Contest(NamedTuple):
    players: Pair[str]
    decks: Pair[Cards] = (STARTER_DECK, STARTER_DECK)
    rules: Rules = DEFAULT_RULES
    decks_known: bool = True
    seed: str = "1"
    # A deal to take the twists, the position and the script from. Both players try both seats.
    table: Deal = Deal("", ((), ()))

    def deal(self, number: int, *, swapped: bool = False) -> Deal:
        decks = (self.decks[1], self.decks[0]) if swapped else self.decks
        return self.table._replace(seed=f"{self.seed}/{number}", decks=decks, rules=self.rules)


class Rate(NamedTuple):
    """A share, and the half-width of its 95% interval."""

    share: float
    margin: float

    @classmethod
    def of(cls, scores: list[float]) -> "Rate":
        spread = statistics.stdev(scores) if len(set(scores)) > 1 and len(scores) >= 30 else 0.5
        share = statistics.fmean(scores)
        return cls(share, min(1.96 * spread / len(scores) ** 0.5, max(share, 1 - share)))

    def __str__(self) -> str:
        return f"{self.share:.1%} ± {self.margin:.1%}"


def _scores(job: tuple[Contest, range]) -> list[float]:
    contest, numbers = job
    first, second = map(bot_named, contest.players)
    matches = [(contest.deal(n), (first, second)) for n in numbers]
    matches += [(contest.deal(n, swapped=True), (second, first)) for n in numbers]
    winners = [game.state.winner for game in play_all(matches, decks_known=contest.decks_known)]
    pairs = zip(winners[: len(numbers)], winners[len(numbers) :], strict=True)
    return [((as_dealt == 0) + (swapped == 1)) / 2 for as_dealt, swapped in pairs]


def win_rates(contests: list[Contest], matches: int) -> list[Rate]:
    """The first player's. The two matches of a deal are not independent, so they count as one."""
    deals = range(-(-matches // 2))
    batches = [deals[start : start + DEALS_A_BATCH] for start in deals[::DEALS_A_BATCH]]
    jobs = [(contest, batch) for contest in contests for batch in batches]
    scores = iter(on_all_cores(_scores, jobs, "Playing"))
    return [Rate.of([score for _ in batches for score in next(scores)]) for _ in contests]


def decision_times(contest: Contest, matches: int) -> Pair[list[float]]:
    """Milliseconds for each decision, made one at a time as at a real table."""
    times: Pair[list[float]] = ([], [])
    for number in range(matches):
        game = Game.start(contest.deal(number))
        while game.state.awaits_move:
            view = movers_view(game, decks_known=contest.decks_known)
            began = time.perf_counter()
            move = bot_named(contest.players[view.seat])(view)
            times[view.seat].append((time.perf_counter() - began) * 1000)
            game = game.after(move)
    return times


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    who = "classic, a step such as master, or a skill such as 40 or 40:cautious"
    parser.add_argument("a", metavar="A", type=arguments.player, help=who)
    parser.add_argument("b", metavar="B", type=arguments.player)
    parser.add_argument("-n", "--matches", "--count", type=arguments.positive, default=2000)
    deck = f"ten cards, or one of {', '.join(DECKS)}"
    parser.add_argument("--deck", type=arguments.side_deck, default=STARTER_DECK, help=deck)
    parser.add_argument("--deck-b", type=arguments.side_deck, help="another deck for B")
    parser.add_argument("--hidden-decks", action="store_true", help="as against a person")
    for rule, choices in CHOICES.items():
        parser.add_argument(f"--{rule}", type=str.lower, choices=choices, default=choices[0])
    parser.add_argument("--seed", type=arguments.printable, default="1")


def run(options: argparse.Namespace) -> int:
    contest = Contest(
        (options.a, options.b),
        (options.deck, options.deck_b or options.deck),
        Rules(options.tiebreaker, options.flip, options.starter),
        not options.hidden_decks,
        options.seed,
    )
    played = options.matches + options.matches % 2
    (rate,) = win_rates([contest], played)
    print(f"{options.a} won {rate} of {played:,} matches against {options.b} (95% interval).")
    times = decision_times(contest, min(played, TIMED_MATCHES))
    for name, deck, taken in zip(contest.players, contest.decks, times, strict=True):
        median, slowest = statistics.median(taken), percentile(taken, 0.99)
        print(
            f"{name}: {median:.2f} ms a decision (p99 {slowest:.2f} ms), with {write_cards(deck)}"
        )
    return 0
