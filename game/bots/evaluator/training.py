"""Fits the network by temporal-difference learning: each position learns from the next."""

from collections.abc import Iterator

import numpy as np

from game.bots.evaluator.batch import Array
from game.bots.evaluator.features import features
from game.bots.evaluator.network import Network, TwistNetwork, score_of, shipped_network, sigmoid
from game.bots.evaluator.selfplay import Lessons, SelfPlay, joined

MATCHES_AT_ONCE = 2048
TURNS_A_ROUND = 16
BATCH = 512
PEAK_RATE = 2e-3
ROUNDS = 1400


class Adam:
    def __init__(self, parameters: list[Array]) -> None:
        self.parameters, self.steps = parameters, 0
        self.means = [np.zeros_like(p) for p in parameters]
        self.squares = [np.zeros_like(p) for p in parameters]

    def step(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for parameter, mean, square, gradient in zip(
            self.parameters, self.means, self.squares, gradients, strict=True
        ):
            # The tiny terms keep unused weights clear of denormal numbers, which are slow.
            mean += 0.1 * (gradient - mean) + 1e-25
            square += 0.001 * (gradient * gradient - square) + 1e-19
            parameter -= rate * mean / np.sqrt(square)


def gradients(network: Network, lessons: Lessons) -> list[Array]:
    """Of the cross-entropy between the network's chances and the targets."""
    layers = network.layers(lessons.positions)
    count = len(lessons.targets)
    outputs = (score_of(lessons.positions), np.arange(count))
    error = np.zeros_like(layers[-1])
    error[outputs] = (sigmoid(layers[-1][outputs]) - lessons.targets) * lessons.weights / count
    found: list[Array] = []
    for index in reversed(range(len(layers) - 1)):
        found = [error @ layers[index].T, error.sum(1, keepdims=True), *found]
        if index:
            error = (network.parameters[2 * index].T @ error) * (layers[index] > 0)
    return found


def train(rounds: int, seed: int, *, twisted: bool = False) -> Iterator[Network]:
    """Yields the network after each round of self-play and learning.

    The one for twisted matches starts from the shipped one for plain matches.
    """
    random = np.random.default_rng(seed)
    table = SelfPlay(MATCHES_AT_ONCE, random, twisted=twisted)
    network = (
        TwistNetwork.grown_from(shipped_network())
        if twisted
        else Network.untrained(len(features(table.views[0])), random)
    )
    optimiser = Adam(network.parameters)
    for done in range(rounds):
        rate = PEAK_RATE * (1 - done / rounds) ** 2 + 2e-6
        lessons = joined([table.turn(network) for _ in range(TURNS_A_ROUND)])
        order = random.permutation(np.flatnonzero(lessons.weights))
        for picked in np.array_split(order, len(order) // BATCH):
            some = Lessons(*(part.take(picked, axis=-1) for part in lessons))
            optimiser.step(gradients(network, some), rate)
        yield network
