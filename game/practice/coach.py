"""Advice in a practice match: the evaluator's figures, and its reason in a sentence."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from game.bots.evaluator.search import Judgement, Plan, judge
from game.engine.board import Placed, breaks_ties, total, with_play
from game.engine.moves import PLAYS, STAND, Move
from game.engine.numbers import signed
from game.engine.play import apply
from game.engine.rules import BOARD_SLOTS, SETS_TO_WIN, TARGET
from game.engine.state import Phase, Reason, SetBegan, SetResult, State, Step
from game.engine.view import View
from game.practice import coach_reasons
from game.practice.card_counts import counts_in_words
from game.words.teller import instruction


class Coaching(NamedTuple):
    bust: float
    options: list[tuple[Move, str, float]]
    reason: str
    totals: str
    counts: str = ""

    @property
    def other_options(self) -> list[tuple[Move, str, float]]:
        """Every card but the two best."""
        return [option for option in self.options if option[0].card][2:]

    @property
    def main_options(self) -> list[tuple[Move, str, float]]:
        others = self.other_options
        return [option for option in self.options if option not in others]


def coach(view: View, judgement: Judgement | None = None) -> Coaching:
    judgement = judgement or judge(view)
    options = [(move, instruction(move), 100 * p) for move, p in judgement.chances.items()]
    words = _("You have {total}, and they have {theirs}.")
    if view.stood[view.other]:
        words = _("You have {total}, and they stand on {theirs}.")
    totals = words.format(total=signed(view.total), theirs=signed(view.other_total))
    bust = _bust_chance(view)
    reason = _reason(view, judgement.best, bust)
    return Coaching(bust, options, reason, totals, counts_in_words(view, judgement.best))


def _bust_chance(view: View) -> float:
    return 100 * sum(p for v, p in view.draw_odds.items() if view.total + v > TARGET)


def _after(view: View, *moves: Move | None) -> Step:
    """What these moves lead to, by the rules themselves. Those after the set's end are not made."""
    step = Step(SetBegan(view.seat), view.imagined())
    for move in moves:
        if move and not step.result:
            step = apply(step.state, move)
    return step


def _reason(view: View, best: Plan, bust: float) -> str:
    step = _after(view, best.play, best.finish)
    if step.result and step.result.winner == view.other:
        return _why_give_up(view, step)
    if best.play:
        return _why_play(view, best.play, best.finish, step)
    if step.result:
        return _why_end_the_set(view, step.result)
    tempting = any(max(view.total, 17) < view.total_after(p) <= TARGET for p in view.plays)
    is_last_set = min(view.sets_won) == SETS_TO_WIN - 1
    why = _why_stand(view, bust) if best.finish == STAND else _why_not_stand(view, bust)
    if tempting and not is_last_set:
        return " ".join((why, _("Your cards will be worth more later.")))
    return why


def _why_stand(view: View, bust: float) -> str:
    words = _("Standing on {total} is best.")
    if bust:
        words = _(
            "Standing on {total} is best: the chance that another card takes you over 20 is "
            "{chance}%."
        )
    return words.format(total=signed(view.total), chance=f"{bust:.0f}")


def _why_give_up(view: View, step: Step) -> str:
    reasons = coach_reasons.NO_CARD_SAVES
    if any(view.total_after(play) <= TARGET for play in view.plays):
        reasons = coach_reasons.NO_RESCUE_PAYS
    elif view.total <= TARGET:
        reasons = coach_reasons.NOTHING_WINS
    elif view.phase is Phase.PLAYED:
        reasons = coach_reasons.CARD_IS_PLAYED
    if step.state.winner is not None:
        return _(reasons.with_the_match)
    return _(reasons.with_cards_left if view.hand else reasons.with_no_cards)


def _why_play(view: View, play: Move, finish: Move, step: Step) -> str:
    result, totals = step.result, step.state.totals
    theirs = totals[view.other]
    if result and result.reason is Reason.FULL:
        return _("It fills your ninth slot, and that wins the set.")
    if result and result.reason is Reason.BUST:
        words = _("It flips their board to {theirs}. They have stood, so that busts them.")
    else:
        reasons = _reasons_to_play(view, finish, step)
        words = _(reasons.plain if theirs == view.other_total else reasons.flipping)
    return words.format(total=signed(totals[view.seat]), theirs=signed(theirs))


def _reasons_to_play(view: View, finish: Move, step: Step) -> coach_reasons.ForACard:
    result = step.result
    if result and result.reason is Reason.TIEBREAKER:
        return coach_reasons.WINS_THE_TIE
    if result and result.winner is None:
        return (
            coach_reasons.CANCELS_A_TIEBREAKER
            if _breaks_ties(step.state, view.other)
            else coach_reasons.TIES
        )
    if result:
        return coach_reasons.WINS_THE_SET
    if view.total > TARGET:
        return coach_reasons.RESCUES
    if step.state.totals[view.other] > TARGET:
        return coach_reasons.PUTS_THEM_OVER
    return coach_reasons.GIVES_A_STAND if finish == STAND else coach_reasons.SETS_UP_A_DRAW


def _why_end_the_set(view: View, result: SetResult) -> str:
    if result.winner is None:
        return _("Standing ties the set, which counts for nobody. Going on is the worse bet.")
    if result.reason is Reason.BUST:
        words = _("They have stood, and are now over 20 on {theirs}: the set is yours.")
        return words.format(theirs=view.other_total)
    if result.reason is Reason.TIEBREAKER:
        return _("Standing wins the set now: you are level, and you have the tiebreaker.")
    return _("Standing wins the set now, and costs you no card.")


def _why_not_stand(view: View, bust: float) -> str:
    standing = _after(view, STAND).result
    if standing and standing.reason is Reason.TIEBREAKER:
        why = _("You are level on {total}, but their tiebreaker would win the set if you stood.")
    elif standing and standing.winner is None:
        why = _("Standing on {total} would only tie the set, and drawing is the better bet.")
    elif standing:
        why = _("They stand on {theirs}, so standing on {total} would lose.")
    elif not bust:
        return _("No card can bust you, so drawing again is free.")
    else:
        why = _("Standing on {total} loses too often.")
    if not bust:
        risk = _("The next card cannot take you over 20.")
    elif _hand_covers_a_draw(view):
        risk = _(
            "The chance that the draw takes you over 20 is {chance}%, but your hand may bring "
            "you back."
        )
    else:
        risk = _("The chance that the draw takes you over 20 is {chance}%.")
    totals = {"total": signed(view.total), "theirs": signed(view.other_total)}
    return " ".join((why.format(**totals), risk.format(chance=f"{bust:.0f}")))


def _hand_covers_a_draw(view: View) -> bool:
    board = view.boards[view.seat]
    too_high = [value for value in view.draw_odds if view.total + value > TARGET]
    return len(board) + 1 < BOARD_SLOTS and any(
        total(with_play((*board, Placed(value)), play)) <= TARGET
        for value in too_high
        for card in view.hand
        for play in PLAYS[card]
    )


def _breaks_ties(state: State, seat: int) -> bool:
    return breaks_ties(state.boards[seat], state.rules)
