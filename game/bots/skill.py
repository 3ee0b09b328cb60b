"""The skill dial. Below 100, a player follows a habit wherever they overlook what it costs."""

import hashlib

from game.bots.evaluator.search import Judgement, Plan
from game.bots.evaluator.turns import LOST, WON
from game.bots.habits import TEMPERAMENTS as TEMPERAMENTS
from game.bots.habits import habitual_plan, throws_a_card_away
from game.engine.board import Board
from game.engine.moves import Move
from game.engine.rules import SETS_TO_WIN, TARGET
from game.engine.state import Phase
from game.engine.view import View

MASTER_SKILL = 100
DEFAULT_TEMPERAMENT = "erratic"
# Raise it when any player's moves change, so that an upgrade checks the quests' solutions.
REVISION = 2
# Master plays a card that looks thrown away only for at least this chance of the match.
WORTH_LOOKING_ODD = 0.019


def choose(view: View, judgement: Judgement, skill: int, temperament: str) -> Move:
    best = next(plan for plan in judgement.plans if not throws_a_card_away(view, plan))
    if skill == MASTER_SKILL:
        is_worth_it = judgement.best.chance - best.chance > WORTH_LOOKING_ODD
        return judgement.best.move if is_worth_it else best.move
    habits = TEMPERAMENTS[temperament]
    habit = habits[_mood(view) % len(habits)]
    if _is_obvious(view, best) or _has_paid_for_its_total(view):
        return best.move
    habitual = habitual_plan(view, judgement, habit)
    if habitual.outcome == LOST and view.sets_won[view.other] == SETS_TO_WIN - 1:
        return best.move
    overlooked = _share_overlooked(1 - skill / MASTER_SKILL, _whim(view)) * judgement.at_stake
    return habitual.move if best.chance - habitual.chance <= overlooked else best.move


def _has_paid_for_its_total(view: View) -> bool:
    """Nobody plays a card to go up, and then draws on out of habit."""
    return view.phase is Phase.PLAYED and view.boards[view.seat][-1].value >= 0


def _share_overlooked(weakness: float, whim: float) -> float:
    """How much of a set's worth a habit may cost unnoticed.

    A cheap one is always followed, so that it shows at any skill. A dear one takes a lapse.
    """
    return 0.2 + 1.5 * weakness if whim < weakness**1.3 else 0.42 * weakness**0.5


def _is_obvious(view: View, plan: Plan) -> bool:
    """A set won at once, for no card, or when going bust or the match is the alternative."""
    is_match_point = SETS_TO_WIN - 1 in view.sets_won
    return plan.outcome == WON and (plan.play is None or view.total > TARGET or is_match_point)


def _whim(view: View) -> float:
    """Dice that depend only on what the seat sees, so that reloading gains nothing."""
    return int.from_bytes(hashlib.sha256(dice_text(view).encode()).digest()[:4]) / 2**32


def _mood(view: View) -> int:
    """It moves on with each set, from a start that the hand as dealt decides."""
    dealt = sorted(card.name for card in (*view.hand, *view.spent[view.seat]))
    return hashlib.sha256(" ".join(dealt).encode()).digest()[0] + len(view.results)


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
