"""Advice in a practice match: the evaluator's figures, and its reason in a sentence."""

from typing import NamedTuple

from game.bots.evaluator.search import Judgement, judge
from game.bots.evaluator.turns import LOST, TIED, WON
from game.engine.board import draw_odds
from game.engine.moves import END, STAND, Move
from game.engine.rules import BOARD_SLOTS, TARGET
from game.engine.view import View
from game.engine.words import instruction, signed


class Coaching(NamedTuple):
    bust: float
    options: list[tuple[Move, str, float]]
    reason: str
    totals: str

    @property
    def other_options(self) -> list[tuple[Move, str, float]]:
        """Every card but the two best."""
        return [option for option in self.options if option[0].card][2:]

    @property
    def main_options(self) -> list[tuple[Move, str, float]]:
        others = self.other_options
        return [option for option in self.options if option not in others]


def coach(view: View) -> Coaching:
    judgement = judge(view)
    bust = 100 * sum(p for v, p in draw_odds(*view.boards).items() if view.total + v > TARGET)
    options = [(move, instruction(move), 100 * p) for move, p in judgement.chances.items()]
    they = "they stand on" if view.stood[view.other] else "they have"
    totals = f"You have {signed(view.total)}, and {they} {signed(view.other_total)}."
    return Coaching(bust, options, _reason(view, judgement, bust), totals)


def _reason(view: View, judgement: Judgement, bust: float) -> str:
    best, total, theirs = judgement.best, view.total, signed(view.other_total)
    if best.play:
        after = signed(view.total_after(best.play))
        if best.outcome == WON:
            full = len(view.boards[view.seat]) + 1 == BOARD_SLOTS
            does = "fills your ninth slot" if full else f"makes {after}"
            return f"It {does}, and that wins the set."
        if best.outcome == TIED:
            return f"It ties the set at {after}, which is better than risking its loss."
        if total > TARGET:
            return f"It takes you back to {after}. Without a card, you lose the set."
        if best.finish == STAND:
            return f"It makes {after}, a total to stand on, and that is worth a card here."
        return f"It makes {after}, which sets up your next draw."
    if best.outcome == LOST:
        could = any(view.total_after(play) <= TARGET for play in view.plays)
        why = "no rescue here is worth the card" if could else "no card brings you back"
        return f"This set is lost: {why}, so keep your hand for the next."
    if best.outcome == WON:
        return "Standing wins the set now, and costs you no card."
    if best.outcome == TIED:
        return "A tie costs you nothing, and going on is more likely to lose the set than win it."
    tempting = any(max(total, 17) < view.total_after(play) <= TARGET for play in view.plays)
    thrift = " Your cards will be worth more later." if tempting else ""
    if best.finish != END:
        return f"{total} is good enough: another card busts you {bust:.0f}% of the time.{thrift}"
    if view.stood[view.other] and total < view.other_total:
        return f"They stand on {theirs}, so standing on {signed(total)} would lose.{thrift}"
    if not bust:
        return f"No card can bust you, so drawing again is free.{thrift}"
    cover = (
        ", and your hand covers some of that"
        if any(view.total_after(p) < total for p in view.plays)
        else ""
    )
    risk = f"The draw busts you {bust:.0f}% of the time{cover}."
    return f"Standing on {total} loses too often. {risk}{thrift}"
