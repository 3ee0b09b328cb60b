"""Judges each legal move by looking to the end of the turn, or one draw further."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator import turns
from game.bots.evaluator.batch import Array
from game.bots.evaluator.network import chances_of
from game.engine.moves import END, PLAYS, STAND, Move
from game.engine.state import Phase
from game.engine.view import View

# Keeps a move that cannot be better strictly below the one that beats it.
HAIR = 1e-5


class Plan(NamedTuple):
    """A way to finish the turn, and the chance of winning the match after it."""

    play: Move | None
    finish: Move
    chance: float
    outcome: int
    is_sensible: bool

    @property
    def move(self) -> Move:
        return self.play or self.finish


class Judgement(NamedTuple):
    """`plans` come best first. `at_stake` is what winning this set is worth over losing it."""

    plans: list[Plan]
    at_stake: float

    @property
    def best(self) -> Plan:
        return self.plans[0]

    @property
    def is_real_decision(self) -> bool:
        """Whether there is more than one sensible move, and none of them is plainly the one."""
        is_plain = self.best.outcome == turns.WON and self.best.play is None
        return len({plan.move for plan in self.plans if plan.is_sensible}) > 1 and not is_plain

    @property
    def best_plans(self) -> dict[Move, Plan]:
        """For each move, the best way to finish the turn with it. The best move comes first."""
        found: dict[Move, Plan] = {}
        for plan in self.plans:
            found.setdefault(plan.move, plan)
        return found

    @property
    def chances(self) -> dict[Move, float]:
        """For each legal move, best first."""
        found = {move: plan.chance for move, plan in self.best_plans.items()}
        found.setdefault(STAND, found[END])  # over 20 the two are the same
        return dict(sorted(found.items(), key=lambda pair: -pair[1]))


def judge(view: View) -> Judgement:
    return judge_all([view])[0]


def judge_all(views: Sequence[View]) -> list[Judgement]:
    """Each view must be of the seat to move. Many at once cost far less than one at a time."""
    if not views:
        return []
    positions = b.from_views(views)
    drawn = np.array([view.boards[view.seat][-1].value for view in views], np.int16)
    may_play = np.array([view.phase is Phase.DRAWN for view in views])
    options = turns.options(positions, drawn, may_play, thorough=np.ones(len(views), bool))
    won, lost = positions.copy(), positions.copy()
    turns.end_sets(won, np.full(len(views), turns.WON))
    turns.end_sets(lost, np.full(len(views), turns.LOST))
    found = chances_of(np.hstack([won, lost, options.after]))
    ceiling, floor, at_once = np.split(found, [len(views), 2 * len(views)])
    chances = _bounded(_with_next_draw(at_once, options), options, floor, ceiling)

    judgements = [Judgement([], at_stake) for at_stake in np.maximum(ceiling - floor, 0).tolist()]
    # Of equal plans, the one that keeps its card comes first, and then the one that stands.
    order = np.lexsort((-options.stands, options.card != b.NO_CARD, -chances))
    columns = (options.parent, options.card, options.choice, options.stands, options.outcome)
    for parent, card, choice, stands, outcome, chance, sensible in zip(
        *(column[order].tolist() for column in (*columns, chances.clip(0, 1), options.sensible)),
        strict=True,
    ):
        play = None if card == b.NO_CARD else PLAYS[b.CARD_LIST[card]][choice]
        judgements[parent].plans.append(
            Plan(play, STAND if stands else END, chance, outcome, sensible)
        )
    return judgements


def chances_between_turns(views: Sequence[View]) -> list[float]:
    """For seats that have just finished a turn, or are between sets."""
    chances: list[float] = chances_of(b.from_views(views)).tolist() if views else []
    return chances


def _with_next_draw(chances: Array, options: turns.Options) -> Array:
    """Once the opponent has stood nothing hidden can act, so the next draw is counted exactly."""
    after = options.after
    alone = np.flatnonzero(options.sensible & (after[b.STOOD + 1] > 0))
    if len(alone):
        deck = after[b.MAIN_DECK][:, alone]
        index, value = np.nonzero(deck.T)
        drawn, following = (value + 1).astype(np.int16), after.take(alone[index], axis=1)
        turns.draw(following, drawn)
        everywhere = np.ones(len(drawn), bool)
        replies = turns.options(following, drawn, everywhere, thorough=~everywhere)
        best = turns.best_of(chances_of(replies.after), replies.parent)
        chances[alone] = np.bincount(index, best * deck[value, index]) / deck.sum(0)
    return chances


def _bounded(chances: Array, options: turns.Options, floor: Array, ceiling: Array) -> Array:
    """Hold the network to what is certain: nothing beats a set won without spending a card."""
    floor, ceiling = floor[options.parent], ceiling[options.parent]
    no_card = options.card == b.NO_CARD
    wins, loses = options.outcome == turns.WON, options.outcome == turns.LOST
    chances = np.where(no_card & ~loses, np.maximum(chances, floor + HAIR), chances)
    chances = np.where(loses & ~no_card, np.minimum(chances, floor - HAIR), chances)
    chances = np.minimum(chances, ceiling - HAIR * (2 - wins - (wins & no_card)))
    best_sensible = turns.best_of(np.where(options.sensible, chances, -1), options.parent)
    limit = best_sensible[options.parent] - HAIR
    rounded: Array = np.where(options.sensible, chances, np.minimum(chances, limit)).round(7)
    return rounded
