"""A small neural network from a position's features to the viewer's chance of the match."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator.batch import Array
from game.bots.evaluator.features import features
from game.engine.rules import SETS_TO_WIN

WEIGHTS = Path(__file__).with_name("weights.npz")
HIDDEN = (160, 64)
SCORES = SETS_TO_WIN**2  # each score has an output of its own
CHUNK = 768


class Network:
    def __init__(self, parameters: list[Array]) -> None:
        """A weight matrix and a column of biases for each layer."""
        self.parameters = parameters

    @classmethod
    def untrained(cls, inputs: int, random: np.random.Generator) -> "Network":
        parameters = []
        for before, after in pairwise((inputs, *HIDDEN, SCORES)):
            weights = random.normal(0, before**-0.5, (after, before))
            parameters += [weights.astype(np.float32), np.zeros((after, 1), np.float32)]
        return cls(parameters)

    def layers(self, positions: Array) -> list[Array]:
        """The features, each hidden layer, and the log-odds for each score."""
        found = [features(positions, self.parameters[0].dtype.type)]
        for weights, biases in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            layer = weights @ found[-1]
            layer += biases
            found.append(np.maximum(layer, 0, out=layer) if len(found) <= len(HIDDEN) else layer)
        return found

    def chances(self, positions: Array) -> Array:
        count = positions.shape[1]
        pieces = [positions[:, start : start + CHUNK] for start in range(0, count or 1, CHUNK)]
        log_odds = np.hstack([self.layers(piece)[-1] for piece in pieces])
        chances = sigmoid(log_odds[score_of(positions), np.arange(count)])
        won, lost = positions[b.SETS : b.SETS + 2] == SETS_TO_WIN
        return np.where(won | lost, won, chances)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, *self.parameters)


def sigmoid(log_odds: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.clip(log_odds, -12, 12)))
    return chances


def score_of(positions: Array) -> Array:
    score: Array = positions[b.SETS] * SETS_TO_WIN + positions[b.SETS + 1]
    return score.clip(max=SCORES - 1)


@cache
def shipped_network() -> Network:
    """In double precision, so that every machine and batch size ranks moves alike."""
    with np.load(WEIGHTS) as stored:
        return Network([stored[name].astype(np.float64) for name in stored.files])
