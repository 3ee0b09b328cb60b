"""Rebuild the evaluator's weights by self-play."""

import argparse
from collections import deque
from pathlib import Path

from tqdm import tqdm

from game.bots.evaluator.network import WEIGHTS
from game.bots.evaluator.training import ROUNDS, train
from game.tools.arguments import positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=positive, default=ROUNDS, help="default: %(default)s")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="default: the shipped file")


def run(options: argparse.Namespace) -> int:
    if not options.output.parent.is_dir():
        raise SystemExit(f"There is no folder {options.output.parent} to write to.")
    rounds = tqdm(
        train(options.rounds, options.seed), total=options.rounds, unit="round", disable=None
    )
    deque(rounds, maxlen=1)[0].save(options.output)
    print(f"Wrote {options.output}")
    return 0
