"""Measure a match's taps and pauses, and what auto-draw costs. Exits 1 if a target is missed."""

import argparse
from collections import Counter
from itertools import product

from game.bots.decks import DECKS
from game.bots.evaluator.search import judge
from game.bots.players import bot_named
from game.bots.simulation import movers_view, play_all
from game.engine.autodraw import should_auto_draw
from game.engine.autostand import should_auto_stand
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.moves import END
from game.engine.rules import CHOICES, Rules
from game.engine.state import Moved, SetBegan, Step
from game.engine.view import View
from game.pacing import pause_after
from game.tools import arguments
from game.tools.parallel import on_all_cores
from game.tools.targets import Targets

PLAYED_DECKS = ("starter", "2", "3", "ii-hard")
OPPONENT = "expert"
EVEN_RESULT, EVEN_MOVE, EVEN_GLANCE = 2600, 800, 350


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--matches", type=arguments.positive, default=600, help="for each row; default: 600"
    )


def run(options: argparse.Namespace) -> int:
    targets = Targets()
    every_rule = [Rules(*chosen) for chosen in product(*CHOICES.values())]
    jobs = [(rules, options.matches) for rules in every_rule]
    tallies = on_all_cores(count_taps_and_pauses, jobs, "Playing")
    for rules, tally in zip(every_rule, tallies, strict=True):
        for against in ("the computer", "a person"):
            saved = tally[f"saved against {against}"] / tally[f"taps against {against}"]
            cost = tally[f"cost against {against}"] / options.matches / 10_000
            targets.check(
                f"{' '.join(rules)}, against {against}: {saved:.1%} fewer taps, {cost:.3f} points",
                "a third, and under 0.1",
                saved >= 1 / 3 and cost < 0.1,
            )
    now, even = (
        sum(tally[name] for tally in tallies) / len(jobs) / options.matches / 1000
        for name in ("pauses", "even pauses")
    )
    line = f"Pauses in a match: {now:.1f} s, against {even:.1f} s at an even pace"
    targets.check(line, "at most half", now <= even / 2)
    return targets.exit_status


def count_taps_and_pauses(job: tuple[Rules, int]) -> Counter[str]:
    """Master holds the player's seat, and auto-stand is on. Costs are in millionths of a match."""
    rules, matches = job
    master, tally = bot_named("master"), Counter[str]()
    decks = [DECKS[PLAYED_DECKS[number % len(PLAYED_DECKS)]] for number in range(matches)]
    deals = [Deal(f"pace/{number}", (deck, deck), rules) for number, deck in enumerate(decks)]
    for game in play_all([(deal, (master, bot_named(OPPONENT))) for deal in deals]):
        turns, asked = _turns(game), set()
        for (index, view), (against, is_secret) in product(
            turns.items(), (("the computer", False), ("a person", True))
        ):
            if should_auto_stand(view, hand_is_secret=is_secret):
                continue
            tally[f"taps against {against}"] += 1
            if should_auto_draw(view, hand_is_secret=is_secret):
                tally[f"saved against {against}"] += 1
                tally[f"cost against {against}"] += round(1e6 * _cost_of_ending(view))
            elif not is_secret:
                asked.add(index)
        for index, step in enumerate(game.steps):
            if index not in asked:
                tally["pauses"] += pause_after(game.steps, index, 0)
            if index not in turns or should_auto_stand(turns[index]):
                tally["even pauses"] += _even_pause(step)
    return tally


def _turns(finished: Game) -> dict[int, View]:
    """What the player saw before each of their moves, by the step that they saw it at."""
    game, turns = Game.start(finished.deal), {}
    for move in finished.moves:
        if game.state.turn == 0:
            turns[len(game.steps) - 1] = movers_view(game)
        game = game.after(move)
    return turns


def _cost_of_ending(view: View) -> float:
    judgement = judge(view)
    return judgement.best.chance - judgement.chances[END]


def _even_pause(step: Step) -> int:
    """The yardstick: every card and stand gets the same time, whatever it decides."""
    event, _state, result = step
    if result:
        return EVEN_RESULT
    if isinstance(event, Moved) and event.move == END:
        return EVEN_GLANCE if event.seat == 0 else 0
    return EVEN_GLANCE if isinstance(event, SetBegan) else EVEN_MOVE
