"""Whether a position has one clearly best move, and how hard that is to find."""

from game.bots.classic import classic_move
from game.bots.evaluator.search import Judgement, Plan
from game.bots.evaluator.turns import GOES_ON
from game.bots.skill import choose
from game.engine.moves import END, STAND, Move
from game.engine.rules import TARGET
from game.engine.view import View

CLEAR_MARGIN = 0.05
# Moves with the same effect may spend different cards. Within this, that makes no difference.
SAME_WITHIN = 0.015
PANEL = [
    (skill, temperament)
    for skill in (0, 35, 62, 84, 95)
    for temperament in ("cautious", "reckless", "miserly")
]


def _effect(view: View, plan: Plan) -> object:
    if plan.outcome != GOES_ON:
        return plan.outcome
    return view.total_after(plan.play) if plan.play else view.total, plan.finish


def clear_answers(view: View, judgement: Judgement) -> tuple[Move, ...]:
    """The best move and those that come to the same, or none unless all others are far behind."""
    best, found = judgement.best, []
    for move, plan in judgement.best_plans.items():
        behind = best.chance - plan.chance
        if behind < CLEAR_MARGIN:
            if behind > SAME_WITHIN or _effect(view, plan) != _effect(view, best):
                return ()
            found.append(move)
    return (*found, STAND) if END in found and view.total > TARGET else tuple(found)


def on_the_table(view: View) -> View:
    """A solver comes to the table now, and has not seen what was played in earlier sets."""
    mine, theirs = (tuple(p.card for p in board if p.card) for board in view.boards)
    return view._replace(spent=(mine, theirs))


def share_who_solve(view: View, judgement: Judgement, answers: tuple[Move, ...]) -> float:
    """Of Classic and the computer's skills. Whatever one of them plays counts as tempting."""
    moves = [classic_move(view), *(choose(view, judgement, *player) for player in PANEL)]
    return sum(move in answers for move in moves) / len(moves)


def first_rating(judgement: Judgement, answers: tuple[Move, ...], solved: float) -> int:
    """Higher when fewer computer players solve it, and when the next best move is close."""
    rival = max(chance for move, chance in judgement.chances.items() if move not in answers)
    margin = min(judgement.best.chance - rival, 0.25)
    return round(2150 - 1200 * solved - 1500 * margin)
