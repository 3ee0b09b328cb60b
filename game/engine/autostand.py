"""The aid that stands for a player when there is nothing left to decide."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.board import Board, Placed, breaks_ties, flipped, total, with_play
from game.engine.cards import CARDS, HAND_SIZE, TIEBREAKER, Cards, in_order, without
from game.engine.moves import PLAYS, STAND
from game.engine.play import apply
from game.engine.rules import BOARD_SLOTS, SETS_TO_WIN, TARGET, Rules
from game.engine.state import Phase
from game.engine.view import View

# Standing on 20 against an ordinary open board is worth more than this chance of the set.
WORTH_A_THOUGHT = 0.7
# Bettering a safe 20 is not worth more hand cards than this, unless it wins the match.
CARDS_TO_SPARE = 2
# With this many cards, the opponent may fill their board and so beat a 20.
CROWDED = 6


def should_auto_stand(view: View, *, hand_is_secret: bool = False) -> bool:
    """With `hand_is_secret`, it acts only if it would whatever the hand held.

    Otherwise an instant stand would tell another person what the hand lacks.
    """
    if (view.total < TARGET and not view.stood[view.other]) or STAND not in view.legal_moves:
        return False
    if hand_is_secret and view.hand:
        # Yellow cards come first, being the likeliest to settle it.
        hands = ((card,) * len(view.hand) for card in reversed(CARDS.values()))
        return all(should_auto_stand(view._replace(hand=hand)) for hand in hands)
    if view.total > TARGET:
        return all(view.total_after(play) > TARGET for play in view.plays)
    if view.stood[view.other]:
        result = apply(view.imagined(), STAND).result
        if result and result.winner == view.seat:
            return True
    return view.total == TARGET and not _twenty_could_be_bettered(view)


def _twenty_could_be_bettered(view: View) -> bool:
    mine, theirs = view.boards[view.seat], view.boards[view.other]
    if view.rules.flip == "table":
        changes_theirs = any(flipped(theirs, card.flips) != theirs for card in view.hand)
        if changes_theirs and (view.phase is Phase.DRAWN or view.stood[view.other]):
            return True
    level = view.other_total == TARGET
    doubtful = level or (len(theirs) >= CROWDED and not view.stood[view.other])
    rival = (view.rules, breaks_ties(theirs, view.rules)) if level else None
    aim = _Aim(rival, view.twists.values)
    hand = in_order(view.hand)
    spends_all = doubtful or view.sets_won[view.seat] == SETS_TO_WIN - 1
    chances = []
    for cards in set(
        combinations(hand, min(len(hand), HAND_SIZE if spends_all else CARDS_TO_SPARE))
    ):
        chances.append(_chance_by_drawing(mine, cards, aim))
        if view.phase is Phase.DRAWN:
            chances += _chances_by_playing(mine, cards, aim)
    if rival and rival[1] and not breaks_ties(mine, view.rules):
        # Standing loses to their tiebreaker, so even a tie is better.
        return max(chances) > 0 or TIEBREAKER in hand
    return max(chances) > (0 if doubtful else WORTH_A_THOUGHT)


# A 20 on the other board: the rules, and whether it holds a tiebreaker.
Rival = tuple[Rules, bool] | None


class _Aim(NamedTuple):
    """What is to be beaten, and the values that the main deck has to do it with."""

    rival: Rival
    values: tuple[int, ...]


def _chances_by_playing(board: Board, hand: Cards, aim: _Aim) -> list[float]:
    return [
        _chance_from(with_play(board, play), without(hand, card), aim)
        for card in set(hand)
        for play in PLAYS[card]
    ]


def _chance_from(board: Board, hand: Cards, aim: _Aim) -> float:
    """The chance to beat a 20, by a full board or a tiebreaker, once this turn's cards are down."""
    points, rival = total(board), aim.rival
    if points > TARGET:
        return 0
    if len(board) == BOARD_SLOTS:
        return 1
    if points == TARGET and rival and not rival[1] and breaks_ties(board, rival[0]):
        return 1
    return _chance_by_drawing(board, hand, aim)


def _chance_by_drawing(board: Board, hand: Cards, aim: _Aim) -> float:
    # Boards that the hand cannot tell apart share one answer.
    flips = {value for card in hand for value in card.flips}
    kept = [p for p in board if abs(p.value) in flips or p.card == TIEBREAKER]
    kept.sort(key=lambda placed: placed.value)
    rest = total(board) - total(tuple(kept))
    return _chance_of_next_draw(tuple(kept), rest, len(board), hand, aim)


@lru_cache(maxsize=20_000)
def _chance_of_next_draw(kept: Board, rest: int, slots: int, hand: Cards, aim: _Aim) -> float:
    board = (*kept, *_filler(rest, slots - len(kept)))
    chance = 0.0
    for value in aim.values:
        drawn = (*board, Placed(value))
        options = [_chance_from(drawn, hand, aim)]
        if len(drawn) < BOARD_SLOTS:
            options += _chances_by_playing(drawn, hand, aim)
        chance += max(options) / len(aim.values)
    return chance


def _filler(points: int, slots: int) -> Board:
    """Stand-ins worth `points` in all, none of which a flip can reach."""
    if slots < 2:
        return (Placed(points),) * slots
    return (Placed(points + 100), Placed(-100), *[Placed(0)] * (slots - 2))
