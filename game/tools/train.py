"""Rebuild the evaluator's weights by self-play."""

import argparse
from collections import deque
from pathlib import Path

from tqdm import tqdm

from game.bots.evaluator.network import TWIST_WEIGHTS, WEIGHTS
from game.bots.evaluator.training import ROUNDS, train
from game.tools.arguments import positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=positive, default=ROUNDS, help="default: %(default)s")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument("--output", type=Path, help="default: the shipped file")
    parser.add_argument("--twists", action="store_true", help="the weights for twisted matches")


def run(options: argparse.Namespace) -> int:
    options.output = options.output or (TWIST_WEIGHTS if options.twists else WEIGHTS)
    if not options.output.parent.is_dir():
        raise SystemExit(f"There is no folder {options.output.parent} to write to.")
    networks = train(options.rounds, options.seed, twisted=options.twists)
    rounds = tqdm(networks, total=options.rounds, unit="round", disable=None)
    deque(rounds, maxlen=1)[0].save(options.output)
    print(f"Wrote {options.output}")
    return 0
