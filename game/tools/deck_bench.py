"""Holds the side-deck panel's estimate to simulated matches, and fits it to others."""

import random

import numpy as np

from game.bots import deck_strength
from game.bots.decks import DECKS
from game.bots.evaluator.batch import GENERAL_MIX, Array
from game.bots.evaluator.network import sigmoid
from game.bots.players import Bot
from game.bots.simulation import play_all
from game.bots.skill import MASTER_SKILL, TEMPERAMENTS
from game.engine.cards import SIDE_DECK_SIZE, Cards, write_cards
from game.engine.deal import Deal
from game.engine.position import Position
from game.tools.parallel import on_all_cores
from game.tools.targets import Targets

TABLES_CHECKED, MOST_POINTS_OFF = 20, 3
RIDGE = 0.3


def _table(name: str) -> tuple[Deal, Bot]:
    """Any deck, against one of the games' decks or the same, at any skill. A few start ahead."""
    dice, named = random.Random(name), list(DECKS.values())
    deck: Cards = tuple(dice.sample(GENERAL_MIX, SIDE_DECK_SIZE))
    deck = dice.choice(named) if dice.random() < 0.4 else deck
    sets = (dice.randrange(3), dice.randrange(3)) if dice.random() < 0.15 else (0, 0)
    skill = dice.choice([None, MASTER_SKILL, *dice.sample(range(MASTER_SKILL), 4)])
    deal = Deal(name, (deck, dice.choice([deck, *named])), position=Position(sets))
    return deal, Bot(skill, dice.choice(list(TEMPERAMENTS)))


def _won(job: tuple[str, int]) -> float:
    name, matches = job
    deal, opponent = _table(name)
    seats = (Bot(MASTER_SKILL), opponent)
    games = play_all([(deal._replace(seed=f"{name}/{n}"), seats) for n in range(matches)])
    return sum(game.state.winner == 0 for game in games) / matches


def _simulated(stem: str, tables: int, matches: int) -> dict[str, float]:
    names = [f"{stem}-{number}" for number in range(tables)]
    rates = on_all_cores(_won, [(name, matches) for name in names], "Playing")
    return dict(zip(names, rates, strict=True))


def check_decks(targets: Targets, matches: int) -> None:
    gaps = []
    for name, won in _simulated("check", TABLES_CHECKED, matches).items():
        deal, opponent = _table(name)
        gaps.append(100 * abs((estimate := deck_strength.chance(deal, opponent)) - won))
        against = "Classic" if opponent.skill is None else f"skill {opponent.skill}"
        print(f"{write_cards(deal.decks[0]):40} against {against:10}{estimate:7.1%}, won {won:.1%}")
    figure = f"A deck's estimate is off by {np.mean(gaps):.1f} points, and at worst {max(gaps):.1f}"
    targets.check(figure, f"at most {MOST_POINTS_OFF}", max(gaps) <= MOST_POINTS_OFF)


def fit(tables: int = 1200, matches: int = 250) -> list[float]:
    """New `WEIGHTS`, for when the evaluator or the skills have changed."""
    return weights_for(_simulated("fit", tables, matches), np.full(tables, matches))


def weights_for(rates: dict[str, float], matches: Array) -> list[float]:
    """Logistic regression, by Newton's method."""
    terms = np.array([deck_strength.terms(*_table(name)) for name in rates])
    won, weights = np.array(list(rates.values())), np.zeros(terms.shape[1])
    for _ in range(10):
        chance = sigmoid(terms @ weights)
        curve = terms.T * matches * chance * (1 - chance) @ terms + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, terms.T @ (matches * (won - chance)) - RIDGE * weights)
    return [round(float(weight), 3) for weight in weights]
