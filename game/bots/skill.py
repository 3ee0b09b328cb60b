"""The skill dial. Below 100, a player sometimes follows a habit in place of the best plan."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from game.bots.evaluator.search import Judgement, Plan
from game.bots.evaluator.turns import LOST, WON
from game.engine.board import Board
from game.engine.moves import END, STAND, Move
from game.engine.rules import SETS_TO_WIN, TARGET
from game.engine.state import Phase
from game.engine.view import View

MASTER_SKILL = 100


class Habit(NamedTuple):
    stands_from: int
    # Whether a card that takes the total from the first number to the second is tempting.
    tempted: Callable[[int, int], bool]


# Settles for 15, and spends a card to get there.
CAUTIOUS = Habit(15, lambda total, after: total < 15 <= after <= 17)
# Draws on 18, and throws in cards: up to get going, or down to draw again.
RECKLESS = Habit(19, lambda total, after: total < 18 and 10 <= after <= 18)
# Would sooner lose a set than part with a card for less than 20.
MISERLY = Habit(15, lambda total, after: False)

TEMPERAMENTS: dict[str, tuple[Habit, ...]] = {
    "erratic": (CAUTIOUS, RECKLESS, MISERLY),
    "cautious": (CAUTIOUS,),
    "reckless": (RECKLESS,),
    "miserly": (MISERLY,),
}
DEFAULT_TEMPERAMENT = "erratic"


def choose(view: View, judgement: Judgement, skill: int, temperament: str) -> Move:
    best = judgement.best
    if skill == MASTER_SKILL or view.phase is Phase.PLAYED:
        return best.move
    whim, mood = _whims(view)
    weakness = 1 - skill / MASTER_SKILL
    if whim >= weakness or _is_obvious(view, best):
        return best.move
    habits = TEMPERAMENTS[temperament]
    habitual = _by_habit(view, judgement, habits[mood % len(habits)])
    # A better player notices when a habit would cost a great deal.
    noticed = best.chance - habitual.chance > judgement.at_stake * (0.2 + 1.5 * weakness)
    concedes_match = habitual.outcome == LOST and view.sets_won[view.other] == SETS_TO_WIN - 1
    return best.move if noticed or concedes_match else habitual.move


def _is_obvious(view: View, plan: Plan) -> bool:
    """A set won at once, for no card, or when going bust or the match is the alternative."""
    is_match_point = SETS_TO_WIN - 1 in view.sets_won
    return plan.outcome == WON and (plan.play is None or view.total > TARGET or is_match_point)


def _whims(view: View) -> tuple[float, int]:
    """Dice that depend only on what the seat sees, so that reloading gains nothing."""
    digest = hashlib.sha256(dice_text(view).encode()).digest()
    return int.from_bytes(digest[:4]) / 2**32, digest[4]


def dice_text(view: View) -> str:
    """What the dice are made from. It must never change, or stored solutions would stop working."""
    mine, theirs = (_board_text(view.boards[seat]) for seat in (view.seat, view.other))
    hand = ", ".join(f"<{name}>" for name in sorted(card.name for card in view.hand))
    return f"({mine}, {theirs}, [{hand}], {len(view.results)})"


def _board_text(board: Board) -> str:
    cards = [
        f"Placed(value={value}, card={f'<{card.name}>' if card else 'None'})"
        for value, card in board
    ]
    return f"({cards[0]},)" if len(cards) == 1 else f"({', '.join(cards)})"


def _by_habit(view: View, judgement: Judgement, habit: Habit) -> Plan:
    total, they_stood = view.total, view.stood[view.other]
    safe = [plan for plan in judgement.plans if plan.play and plan.outcome != LOST]
    plain = {plan.finish: plan for plan in judgement.plans if plan.play is None}
    if habit is MISERLY:
        best = judgement.best
        if best.play and total > TARGET and view.total_after(best.play) == TARGET:
            return best
    elif total > TARGET:
        return safe[0] if safe else plain[END]
    for plan in safe:
        if plan.play and habit.tempted(total, view.total_after(plan.play)):
            return plan
    if total > TARGET:
        return plain[END]
    behind = total < view.other_total <= TARGET and (they_stood or view.other_total >= 19)
    content = total >= habit.stands_from and not behind
    return plain[STAND] if content and plain[STAND].outcome != LOST else plain[END]
