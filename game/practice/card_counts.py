"""The count of the main deck that bears on a decision, in a sentence or two."""

from collections import Counter
from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.bots.evaluator.search import Plan
from game.engine.board import cards_left
from game.engine.moves import STAND
from game.engine.numbers import signed
from game.engine.play import apply, draw
from game.engine.rules import TARGET
from game.engine.state import Phase, State, Step
from game.engine.view import View, view_for


def counts_in_words(view: View, best: Plan) -> str:
    """They are of the deck as it is now. While both draw, the opponent takes a card first."""
    state = view.imagined()
    if best.play and (state := apply(state, best.play).state).phase is not Phase.PLAYED:
        return ""
    if state.totals[view.other] > TARGET:
        return ""
    if state.totals[view.seat] > TARGET:
        return _after_the_best_rescue(view)
    if view.stood[view.other]:
        wins_now = _has_won(apply(state, STAND), view.seat)
        return "" if wins_now else _chasing(state)
    return _their_next_card(state) if best.finish.stands else _own_next_card(state)


def _left(state: State) -> Counter[int]:
    return Counter(cards_left(*state.boards, missing=state.twists.missing))


def _count(state: State, fits: Callable[[Step], object]) -> int:
    """Of the cards that the mover could draw."""
    due = state._replace(phase=Phase.DRAW)
    return sum(copies for value, copies in _left(state).items() if fits(draw(due, value)))


def _has_won(step: Step, seat: int) -> bool:
    return step.result is not None and step.result.winner == seat


def _wins_by_standing(step: Step) -> bool:
    seat = step.event.seat
    return _has_won(step if step.result else apply(step.state, STAND), seat)


def _with_a_card(step: Step) -> list[Step]:
    return [apply(step.state, play) for play in view_for(step.state, step.event.seat).plays]


def _is_over(step: Step) -> bool:
    return step.state.totals[step.event.seat] > TARGET


def _chasing(state: State) -> str:
    alone = _count(state, _wins_by_standing)
    helped = _count(state, lambda step: any(map(_wins_by_standing, [step, *_with_a_card(step)])))
    words = ngettext(
        "{count} of the {left} cards left beats their {theirs} if you draw on {total}.",
        "{count} of the {left} cards left beat their {theirs} if you draw on {total}.",
        alone,
    )
    total, theirs = signed(state.totals[state.turn]), signed(state.totals[1 - state.turn])
    told = [words.format(total=total, count=alone, left=_left(state).total(), theirs=theirs)]
    if more := helped - alone:
        words = ngettext(
            "With a card from your hand, {count} more does.",
            "With a card from your hand, {count} more do.",
            more,
        )
        told.append(words.format(count=more))
    return " ".join(told)


def _own_next_card(state: State) -> str:
    if state.totals[state.turn] == TARGET or not (over := _count(state, _is_over)):
        return ""
    lost = _count(state, lambda step: all(map(_is_over, [step, *_with_a_card(step)])))
    words = ngettext(
        "{count} of the {left} cards left would take {total} over 20.",
        "{count} of the {left} cards left would take {total} over 20.",
        over,
    )
    total = signed(state.totals[state.turn])
    told = [words.format(count=over, left=_left(state).total(), total=total)]
    if over > 1 and not lost:
        told.append(_("Your hand brings you back from every one of them."))
    elif over > lost:
        told.append(_("Your hand brings you back from {count} of them.").format(count=over - lost))
    return " ".join(told)


def _their_next_card(state: State) -> str:
    own, theirs = state.totals[state.turn], state.totals[1 - state.turn]
    left = _left(state)
    over = sum(copies for value, copies in left.items() if theirs + value > TARGET)
    ahead = sum(copies for value, copies in left.items() if own < theirs + value <= TARGET)
    if not over and not ahead:
        return _own_next_card(state)
    if not ahead:
        words = ngettext(
            "{count} of the {left} cards left would take their {theirs} over 20.",
            "{count} of the {left} cards left would take their {theirs} over 20.",
            over,
        )
        return words.format(count=over, left=left.total(), theirs=signed(theirs))
    return _(
        "Of the {left} cards left, {ahead} would take their {theirs} past your {total} and stay "
        "within 20, and {over} would take it over."
    ).format(left=left.total(), ahead=ahead, theirs=signed(theirs), total=signed(own), over=over)


def _after_the_best_rescue(view: View) -> str:
    saved = [total for total in map(view.total_after, view.plays) if total <= TARGET]
    if not saved:
        return ""
    words = _("The most that a card brings you back to is {total}, against their {theirs}.")
    return words.format(total=signed(max(saved)), theirs=signed(view.other_total))
