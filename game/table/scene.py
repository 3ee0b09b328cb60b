"""Turns one seat's view into the parts of the table. It never sees the state.

Parts that are cached here serve every language, so their words are translated as they are rendered.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.board import Board, total, was_rescued, with_play
from game.engine.cards import CARDS, HAND_SIZE, Cards, in_order
from game.engine.moves import PLAYS
from game.engine.numbers import signed
from game.engine.rules import BOARD_SLOTS, TARGET
from game.engine.state import Drew, Event, Moved, Phase, SetResult
from game.engine.view import View
from game.table.parts import (
    Backs,
    Controls,
    Faces,
    HandCard,
    Option,
    Parts,
    PastSets,
    SetNumber,
    SetsWon,
    Slot,
    Status,
    Text,
    Total,
    changed,
)
from game.words.teller import Teller


class Moment(NamedTuple):
    """The table just after `event`."""

    view: View
    event: Event | None
    can_move: bool
    # The viewer has just drawn, and auto-draw ends this turn for them.
    is_auto_drawn: bool = False

    @property
    def finished(self) -> SetResult | None:
        is_over = self.event is not None and self.view.phase in (Phase.BETWEEN_SETS, Phase.OVER)
        return self.view.results[-1] if is_over else None


def scene(view: View, event: Event | None, teller: Teller, *, can_move: bool) -> Parts:
    """The whole table just after `event`. A spectator is a `teller` with no `you`."""
    return SceneTracker(teller).changes(Moment(view, event, can_move))


class SceneTracker:
    """Follows a match from moment to moment, and builds only the parts that each one changes."""

    def __init__(self, teller: Teller) -> None:
        self.teller = teller
        self.shown: Parts = {}
        # What each group of parts was last built from.
        self.built_from: dict[str, object] = {}

    def changes(self, moment: Moment) -> Parts:
        view, finished, teller = moment.view, moment.finished, self.teller
        parts: Parts = {}
        for side, seat in (("near", view.seat), ("far", view.other)):
            board = view.boards[seat]
            newest = len(board) - 1 if seat == view.turn and not finished else None
            if self._is_new(side, (board, newest)):
                parts |= _slots(side, board, newest)
            parts[f"{side}-status"] = _status(view, seat, teller, finished)
            parts[f"{side}-total"] = _total(view, seat, finished)
        if self._is_new("counts", (view.sets_won, view.hand_sizes, view.results, not finished)):
            parts |= _counts(view, teller)
        parts["say"] = _message(moment, teller)
        if moment.is_auto_drawn:
            parts["near-status"] = _status_of(gettext_noop("Auto-draw"), True)
        if teller.you is not None:
            playable = moment.can_move and view.phase is Phase.DRAWN
            hand = (view.hand, view.spent[view.seat], view.boards[view.seat] if playable else None)
            if self._is_new("hand", hand):
                parts |= _hand_for(*hand)
            parts["controls"] = _controls(moment.can_move)
        return self.show(parts)

    def show(self, parts: Parts) -> Parts:
        """Notes that these are on show, and returns those that were not."""
        parts = changed(self.shown, parts)
        self.shown |= parts
        return parts

    def _is_new(self, group: str, facts: object) -> bool:
        was, self.built_from[group] = self.built_from.get(group), facts
        return was != facts


def _counts(view: View, teller: Teller) -> Parts:
    parts: Parts = {}
    for side, seat in (("near", view.seat), ("far", view.other)):
        parts[f"{side}-sets"] = _sets_won(view.sets_won[seat])
        parts[f"{side}-backs"] = _backs(view.hand_sizes[seat])
    if view.other_hand is not None:
        parts["far-backs"] = Faces(in_order(view.other_hand))
    parts["set-number"] = parts["bar-set"] = _set_number(view.imagined().set_number)
    parts["past-sets"] = PastSets(
        tuple(_past_set(each, view.seat, teller) for each in view.results[-8:])
    )
    return parts


# Parts are shared between calls, so that most can be seen to be unchanged at a glance.
_slot, _sets_won, _backs, _controls = cache(Slot), cache(SetsWon), cache(Backs), cache(Controls)
_status_of, _total_of, _set_number = cache(Status), cache(Total), lru_cache(SetNumber)
_hand_card = cache(HandCard)
EMPTY_SLOT: Any = Slot()
SLOT_IDS = {side: [f"{side}-{index}" for index in range(BOARD_SLOTS)] for side in ("near", "far")}


def _slots(side: str, board: Board, newest: int | None) -> Parts:
    slots = [_slot(placed, index == newest) for index, placed in enumerate(board)]
    return dict(zip_longest(SLOT_IDS[side], slots, fillvalue=EMPTY_SLOT))


def _past_set(result: SetResult, seat: int, teller: Teller) -> tuple[str, int, int, str]:
    """A player reads their own total first. Anyone else reads the winner's name and total."""
    near, far = result.totals[seat], result.totals[1 - seat]
    if result.winner is None:
        return "", near, far, "tie"
    if teller.you is None:
        won, lost = result.totals[result.winner], result.totals[1 - result.winner]
        return teller.names[result.winner], won, lost, "won"
    return "", near, far, "won" if result.winner == seat else "lost"


def _status(view: View, seat: int, teller: Teller, finished: SetResult | None) -> Status:
    if finished:
        return _status_of(
            gettext_noop("Takes the set") if finished.winner == seat else gettext_noop("Set over"),
            False,
        )
    if view.stood[seat]:
        return _status_of(gettext_noop("Standing"), False)
    if seat == view.turn:
        return _status_of(
            gettext_noop("Your turn") if seat == teller.you else gettext_noop("To move"), True
        )
    return _status_of(gettext_noop("Waiting"), False)


def _total(view: View, seat: int, finished: SetResult | None) -> Total:
    points = total(view.boards[seat])
    if finished and finished.winner == seat:
        return _total_of(points, "won", gettext_noop("Wins"))
    if points > TARGET:
        return _total_of(
            points, "over", gettext_noop("Bust") if finished else gettext_noop("Over 20")
        )
    if finished and finished.winner is None:
        return _total_of(points, "stands", gettext_noop("Tie"))
    if view.stood[seat]:
        look = "twenty" if points == TARGET and not finished else "stands"
        return _total_of(points, look, gettext_noop("Stands"))
    if seat == view.turn and view.phase is Phase.PLAYED and was_rescued(view.boards[seat]):
        return _total_of(points, "saved", gettext_noop("Saved"))
    if points == TARGET and not finished:
        return _total_of(points, "twenty", gettext_noop("Twenty"))
    return _total_of(points, "", "")


def _message(moment: Moment, teller: Teller) -> Text:
    view, event, finished = moment.view, moment.event, moment.finished
    if finished:
        look = "tied" if finished.winner is None else "won"
        lost = teller.you is not None and finished.winner == view.other
        return Text(teller.result(finished), f"verdict {'lost' if lost else look}")
    if event is None:
        return Text("")
    sentence = teller.event(event, view.boards)
    if moment.is_auto_drawn:
        return Text(" ".join((sentence, _("Auto-draw ends your turn."))))
    if teller.you is not None and view.legal_moves and isinstance(event, Drew | Moved):
        return Text(f"{sentence} {_prompt(view)}".strip())
    return Text(sentence)


def _prompt(view: View) -> str:
    if view.total > TARGET:
        saved = any(view.total_after(play) <= TARGET for play in view.plays)
        return _("Play a card to get back to 20 or less.") if saved else _("No card can save you.")
    if view.stood[view.other]:
        return _("They stand on {total}.").format(total=signed(view.other_total))
    return _("End the turn or stand.") if view.phase is Phase.PLAYED else ""


def _hand_for(hand: Cards, spent: Cards, board: Board | None) -> Parts:
    """Cards keep their places, and so their keys. `board` is what one may be played on."""
    dealt, gone = in_order((*hand, *spent)), Counter(spent)
    is_over = board is not None and total(board) > TARGET
    parts: Parts = {}
    for index in range(HAND_SIZE):
        if index >= len(dealt):
            part = _hand_card(index + 1, None)
        elif gone[card := dealt[index]]:
            gone[card] -= 1
            part = _hand_card(index + 1, None, note=gettext_noop("played"))
        else:
            totals = [total(with_play(board, play)) for play in PLAYS[card]] if board else ()
            part = _playable(index + 1, card.name, is_over, *totals)
        parts[f"hand-{index}"] = part
    return parts


@lru_cache(maxsize=8192)
def _playable(key: int, name: str, is_over: bool, *totals: int) -> HandCard:
    def look(points: int) -> str:
        return "over" if points > TARGET else "good" if points == TARGET or is_over else ""

    plays = zip(PLAYS[CARDS[name]], totals, strict=False)
    return HandCard(key, CARDS[name], tuple(Option(play, n, look(n)) for play, n in plays))
