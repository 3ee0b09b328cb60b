"""The mistakes that people make at Pazaak, as rules of thumb for the weaker computer players."""

from collections.abc import Callable
from typing import NamedTuple

from game.bots.evaluator.search import Judgement, Plan
from game.bots.evaluator.turns import LOST, WON
from game.engine.moves import END, STAND
from game.engine.rules import TARGET
from game.engine.view import View

TOO_LOW_FOR_A_CARD = 14
# With this many cards down, going low is a try for all nine slots.
CHASING_A_FULL_BOARD = 7


class Habit(NamedTuple):
    stands_from: int
    # Whether a card that takes the total from the first number to the second is tempting.
    tempted: Callable[[int, int], bool]
    # Whether they go bust with a card in hand that would save them.
    hoards: bool = False
    # Whether holding a minus card makes them draw on one point more.
    counts_on_a_rescue: bool = False
    # The least total on an open board that they notice they are behind.
    notices: int = 19


# Settles for 15 whatever the other board shows, and spends a card to get there safely.
CAUTIOUS = Habit(15, lambda total, after: total < 15 <= after, notices=TARGET)
# Draws on 17 and 18, and spends a card on a mere 17 or 18 at the first chance.
RECKLESS = Habit(19, lambda total, after: total < 17 <= after <= 18, counts_on_a_rescue=True)
# Would sooner lose a set than part with a card.
MISERLY = Habit(15, lambda total, after: False, hoards=True)

TEMPERAMENTS: dict[str, tuple[Habit, ...]] = {
    "erratic": (CAUTIOUS, RECKLESS, MISERLY),
    "cautious": (CAUTIOUS,),
    "reckless": (RECKLESS,),
    "miserly": (MISERLY,),
}


def throws_a_card_away(view: View, plan: Plan) -> bool:
    """Whether it takes a safe total to a low one, for nothing that an onlooker could see."""
    if plan.play is None or view.total > TARGET or plan.outcome == WON:
        return False
    after = view.total_after(plan.play)
    ties = plan.finish.stands and view.stood[view.other] and after == view.other_total
    is_chasing = len(view.boards[view.seat]) + 1 >= CHASING_A_FULL_BOARD
    return after <= TOO_LOW_FOR_A_CARD and not ties and not is_chasing


def habitual_plan(view: View, judgement: Judgement, habit: Habit) -> Plan:
    total = view.total
    plain = {plan.finish: plan for plan in judgement.plans if plan.play is None}
    for plan in judgement.plans:
        if plan.play and plan.outcome != LOST:
            is_tempting = habit.tempted(total, view.total_after(plan.play))
            if is_tempting or (total > TARGET and not habit.hoards):
                return plan
    if total > TARGET:
        return plain[END]
    theirs = view.other_total
    is_behind = total < theirs <= TARGET and (view.stood[view.other] or theirs >= habit.notices)
    has_minus = any(value < 0 for card in view.hand for value in card.values)
    enough = habit.stands_from + (habit.counts_on_a_rescue and has_minus)
    is_content = total >= enough and not is_behind
    return plain[STAND] if is_content and plain[STAND].outcome != LOST else plain[END]
