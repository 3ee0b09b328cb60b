"""What kind of decision a position is. A theme's key is stored, so it never changes."""

from enum import StrEnum

from game.bots.evaluator.search import Judgement
from game.bots.evaluator.turns import LOST, TIED
from game.engine.rules import SETS_TO_WIN, TARGET
from game.engine.view import View

LONG_BOARD = 6


class Theme(StrEnum):
    NINTH_SLOT = "ninth-slot"
    TIE = "tie"
    LET_IT_GO = "let-it-go"
    YELLOW_CARDS = "yellow-cards"
    RESCUE = "rescue"
    MATCH_POINT = "match-point"
    SPEND_THE_CARD = "spend-the-card"
    SAVE_THE_CARD = "save-the-card"
    CHASE = "chase"
    STAND = "stand"
    ONE_MORE = "one-more"


def theme_of(view: View, judgement: Judgement) -> Theme:
    """The first rule that fits."""
    best, can_be_saved = judgement.best, any(view.total_after(p) <= TARGET for p in view.plays)
    card = best.play.card if best.play else None
    could_improve = any(max(view.total, 17) < view.total_after(p) <= TARGET for p in view.plays)
    is_long = len(view.boards[view.seat]) >= LONG_BOARD
    rules = {
        Theme.NINTH_SLOT: is_long and not best.finish.stands and best.outcome != LOST,
        Theme.TIE: best.outcome == TIED,
        Theme.LET_IT_GO: best.outcome == LOST and view.total > TARGET and can_be_saved,
        Theme.YELLOW_CARDS: card and card.is_yellow,
        Theme.RESCUE: card and view.total > TARGET,
        Theme.MATCH_POINT: card and SETS_TO_WIN - 1 in view.sets_won,
        Theme.SPEND_THE_CARD: card,
        Theme.SAVE_THE_CARD: could_improve,
        Theme.CHASE: view.stood[view.other],
        Theme.STAND: best.finish.stands,
    }
    return next((theme for theme, fits in rules.items() if fits), Theme.ONE_MORE)
