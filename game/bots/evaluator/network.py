"""A small neural network from a position's features to the viewer's chance of the match."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator.batch import Array
from game.bots.evaluator.features import features, twist_features
from game.engine.rules import SETS_TO_WIN

WEIGHTS = Path(__file__).with_name("weights.npz")
TWIST_WEIGHTS = WEIGHTS.with_name("twist_weights.npz")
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

    def inputs(self, positions: Array) -> Array:
        return features(positions, self.parameters[0].dtype.type)

    def layers(self, positions: Array) -> list[Array]:
        """The features, each hidden layer, and the log-odds for each score."""
        found = [self.inputs(positions)]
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


class TwistNetwork(Network):
    """For matches with a twist. It is apart so that it can change no move in any other match."""

    @classmethod
    def grown_from(cls, plain: Network) -> "TwistNetwork":
        """It knows all that `plain` does, and as yet ignores the twists."""
        first, *rest = (part.astype(np.float32) for part in plain.parameters)
        more = len(twist_features(np.zeros((b.ROWS, 1), np.int16)))
        return cls([np.pad(first, ((0, 0), (0, more))), *rest])

    def inputs(self, positions: Array) -> Array:
        plain = super().inputs(positions)
        return np.vstack([plain, twist_features(positions, plain.dtype.type)])


def chances_of(positions: Array) -> Array:
    """By whichever shipped network suits each position."""
    is_twisted = positions[b.TWISTS].any(0)
    if not is_twisted.any():
        return shipped_network().chances(positions)
    chances = np.empty(positions.shape[1])
    chances[is_twisted] = _twist_network().chances(positions[:, is_twisted])
    if not is_twisted.all():
        chances[~is_twisted] = shipped_network().chances(positions[:, ~is_twisted])
    return chances


def sigmoid(log_odds: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.clip(log_odds, -12, 12)))
    return chances


def score_of(positions: Array) -> Array:
    score: Array = positions[b.SETS] * SETS_TO_WIN + positions[b.SETS + 1]
    return score.clip(max=SCORES - 1)


@cache
def shipped_network() -> Network:
    return Network(_stored(WEIGHTS))


@cache
def _twist_network() -> Network:
    return TwistNetwork(_stored(TWIST_WEIGHTS))


def _stored(path: Path) -> list[Array]:
    """In double precision, so that every machine and batch size ranks moves alike."""
    with np.load(path) as stored:
        return [stored[name].astype(np.float64) for name in stored.files]
