"""Plays a position to the end of the match many times, from each move, on the same cards.

The network chooses the later moves, but what is counted is who wins. The opponent's hand is dealt
anew each time from the general mix, so the result rests only on what the solver can see.
"""

from collections.abc import Collection, Sequence
from functools import cache

import numpy as np

from game.bots.evaluator import batch as b
from game.bots.evaluator import turns
from game.bots.evaluator.batch import Array
from game.bots.evaluator.network import Network, shipped_network
from game.bots.evaluator.search import Plan
from game.bots.evaluator.selfplay import show_other_seat
from game.engine.cards import HAND_SIZE, MAIN_COPIES, MAIN_VALUES
from game.engine.moves import PLAYS, Move
from game.engine.rules import BOARD_SLOTS, SETS_TO_WIN
from game.engine.view import View, view_for

BATCHES = (120, 280, 600, 1000)
# The result is looked at after each batch, so each look uses a 99% interval.
SURE = 2.58
SETS_OF_CARDS = 12
MAIN_CARDS = MAIN_COPIES * len(MAIN_VALUES)
_MIX = np.array([b.CARD_INDEX[card] for card in b.GENERAL_MIX])


@cache
def _quick_network() -> Network:
    return Network([part.astype(np.float32) for part in shipped_network().parameters])


def confirms(
    view: View, plans: dict[Move, Plan], answers: Collection[Move], random: np.random.Generator
) -> bool:
    """Whether the first plan wins more often than that of every move which is not an answer."""
    best, *others = plans.values()
    leads = {plan: np.empty(0) for plan in others if plan.move not in answers}
    for count in BATCHES:
        ours, *theirs = wins(view, [best, *leads], count, random)
        for plan, won in zip(list(leads), theirs, strict=True):
            lead = leads[plan] = np.concatenate([leads[plan], ours - won])
            spread = SURE * lead.std(ddof=1) / len(lead) ** 0.5
            if lead.mean() - spread > 0:
                del leads[plan]
            elif lead.mean() + spread < 0.04:  # it will not get there
                return False
        if not leads:
            return True
    return False


def wins(view: View, plans: Sequence[Plan], count: int, random: np.random.Generator) -> Array:
    """A row for each plan, and a column for each deal: 1 where the solver won. No twists."""
    views = np.repeat(_after(view, plans), count, axis=2)
    deal = np.tile(np.arange(count), len(plans))
    is_dealt = np.arange(HAND_SIZE)[:, None] < view.hand_sizes[view.other]
    hands = np.where(is_dealt, random.choice(_MIX, (HAND_SIZE, count)), b.NO_CARD)
    views[1, b.HAND] = np.sort(hands, axis=0)[:, deal]
    return played_on(views, deal, random).reshape(len(plans), count)


def played_on(views: Array, deal: Array, random: np.random.Generator) -> Array:
    """1 where the first view's seat wins. Matches with the same `deal` get the same cards."""
    # For each deal and set: a number for each card to come, and one more for who starts.
    luck = random.random((deal.max() + 1, SETS_OF_CARDS, 2 * BOARD_SLOTS + 1))
    won, match = np.zeros(len(deal)), np.arange(len(deal))
    is_solver, sets = np.ones(len(deal), bool), np.zeros(len(deal), int)
    while True:
        score = views[0, b.SETS : b.SETS + 2] == SETS_TO_WIN
        won[match] = np.where(is_solver, score[0], score[1])
        left = np.flatnonzero(~score.any(0))
        if not len(left):
            return won
        views, match, is_solver, sets = views[:, :, left], match[left], is_solver[left], sets[left]
        is_new_set = views[0, b.BETWEEN_SETS] > 0
        sets += is_new_set
        numbers = luck[deal[match], sets % SETS_OF_CARDS]
        other_starts = (numbers[:, -1] < 0.5) != is_solver
        passes = np.where(is_new_set, other_starts, views[0, b.STOOD + 1] == 0)
        views, is_solver = np.where(passes, views[::-1], views), is_solver ^ passes
        views[:, b.BETWEEN_SETS] = 0
        _take_a_turn(views, numbers)


def _after(view: View, plans: Sequence[Plan]) -> Array:
    """The solver's view and the opponent's, once each plan has been carried out."""
    drawn = np.array([view.boards[view.seat][-1].value], np.int16)
    options = turns.options(b.from_views([view]), drawn, np.ones(1, bool), np.ones(1, bool))
    listed = [
        (None if card == b.NO_CARD else PLAYS[b.CARD_LIST[card]][choice], bool(stands))
        for card, choice, stands in zip(options.card, options.choice, options.stands, strict=True)
    ]
    chosen = [listed.index((plan.play, plan.finish.stands)) for plan in plans]
    other = b.from_views([view_for(view.imagined(), view.other)])
    views = np.stack([options.after[:, chosen], np.repeat(other, len(plans), axis=1)])
    show_other_seat(views, options.card[chosen])
    return views


def _take_a_turn(views: Array, numbers: Array) -> None:
    mover, everyone = views[0], np.ones(views.shape[2], bool)
    running = mover[b.MAIN_DECK].cumsum(0)
    number = numbers[np.arange(len(numbers)), MAIN_CARDS - running[-1]]
    drawn = ((running <= number * running[-1]).sum(0) + 1).astype(np.int16)
    turns.draw(mover, drawn)
    options = turns.options(mover, drawn, everyone, thorough=~everyone)
    has_choice = np.bincount(options.parent)[options.parent] > 1
    values = np.zeros(len(has_choice))
    values[has_choice] = _quick_network().chances(options.after[:, has_choice])
    chosen = turns.first_best(values, options.parent)
    views[0] = options.after[:, chosen]
    show_other_seat(views, options.card[chosen])
