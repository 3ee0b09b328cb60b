"""Advice in a practice match: the evaluator's figures, and its reason in a sentence."""

from typing import NamedTuple

from game.bots.evaluator.search import Plan, judge
from game.engine.board import Placed, breaks_ties, draw_odds, total, with_play
from game.engine.moves import PLAYS, STAND, Move
from game.engine.play import apply
from game.engine.rules import BOARD_SLOTS, SETS_TO_WIN, TARGET
from game.engine.state import Phase, Reason, SetBegan, SetResult, State, Step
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
    options = [(move, instruction(move), 100 * p) for move, p in judgement.chances.items()]
    they = "they stand on" if view.stood[view.other] else "they have"
    totals = f"You have {signed(view.total)}, and {they} {signed(view.other_total)}."
    bust = _bust_chance(view)
    return Coaching(bust, options, _reason(view, judgement.best, bust), totals)


def _bust_chance(view: View) -> float:
    return 100 * sum(p for v, p in draw_odds(*view.boards).items() if view.total + v > TARGET)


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
    thrift = " Your cards will be worth more later." if tempting and not is_last_set else ""
    if best.finish == STAND:
        risk = f": the chance that another card takes you over 20 is {bust:.0f}%" if bust else ""
        return f"Standing on {signed(view.total)} is best{risk}.{thrift}"
    return f"{_why_not_stand(view, bust)}{thrift}"


def _why_give_up(view: View, step: Step) -> str:
    could = any(view.total_after(play) <= TARGET for play in view.plays)
    why = "no card brings you back"
    if could:
        why = "no rescue here is worth the card"
    elif view.total <= TARGET:
        why = "nothing that you can do wins it"
    elif view.phase is Phase.PLAYED:
        why = "you have played this turn's card"
    if step.state.winner is not None:
        return f"This set is lost, and the match with it: {why}."
    return f"This set is lost: {why}{', so keep your hand for the next' if view.hand else ''}."


def _why_play(view: View, play: Move, finish: Move, step: Step) -> str:
    result, totals = step.result, step.state.totals
    mine, theirs = signed(totals[view.seat]), totals[view.other]
    if result and result.reason is Reason.FULL:
        return "It fills your ninth slot, and that wins the set."
    if result and result.reason is Reason.BUST:
        return f"It flips their board to {theirs}. They have stood, so that busts them."
    does = f"makes {mine}"
    if theirs != view.other_total:
        does = f"leaves you on {mine} and flips their board to {signed(theirs)}"
    if result and result.reason is Reason.TIEBREAKER:
        return f"It {does}, and your tiebreaker wins the tie."
    if result and result.winner is None:
        cancels = ", cancelling their tiebreaker" if _breaks_ties(step.state, view.other) else ""
        return f"It {does}, for a tie{cancels}. That is better than risking the set."
    if result:
        return f"It {does}, and that wins the set."
    if view.total > TARGET:
        return f"It {does}. Without a card, you lose the set."
    if theirs > TARGET:
        return f"It {does}, so they are bust unless their next turn saves them."
    if finish == STAND:
        return f"It {does}, a total to stand on, and that is worth a card here."
    return f"It {does}, which sets up your next draw."


def _why_end_the_set(view: View, result: SetResult) -> str:
    if result.winner is None:
        return "Standing ties the set, which counts for nobody. Going on is the worse bet."
    if result.reason is Reason.BUST:
        return f"They have stood, and are now over 20 on {view.other_total}: the set is yours."
    if result.reason is Reason.TIEBREAKER:
        return "Standing wins the set now: you are level, and you have the tiebreaker."
    return "Standing wins the set now, and costs you no card."


def _why_not_stand(view: View, bust: float) -> str:
    points, standing = signed(view.total), _after(view, STAND).result
    if standing and standing.reason is Reason.TIEBREAKER:
        why = f"You are level on {points}, but their tiebreaker would win the set if you stood."
    elif standing and standing.winner is None:
        why = f"Standing on {points} would only tie the set, and drawing is the better bet."
    elif standing:
        why = f"They stand on {signed(view.other_total)}, so standing on {points} would lose."
    elif not bust:
        return "No card can bust you, so drawing again is free."
    else:
        why = f"Standing on {points} loses too often."
    if not bust:
        return f"{why} The next card cannot take you over 20."
    cover = ", and your hand covers some of that" if _hand_covers_a_draw(view) else ""
    return f"{why} The chance that the draw takes you over 20 is {bust:.0f}%{cover}."


def _hand_covers_a_draw(view: View) -> bool:
    board = view.boards[view.seat]
    too_high = [value for value in draw_odds(*view.boards) if view.total + value > TARGET]
    return len(board) + 1 < BOARD_SLOTS and any(
        total(with_play((*board, Placed(value)), play)) <= TARGET
        for value in too_high
        for card in view.hand
        for play in PLAYS[card]
    )


def _breaks_ties(state: State, seat: int) -> bool:
    return breaks_ties(state.boards[seat], state.rules)
