"""The rules as functions: a state and what happens next give a new state, or a refusal."""

from game.engine.board import Placed, breaks_ties, flipped, main_cards, total, with_play
from game.engine.cards import MAIN_COPIES, MAIN_VALUES, Cards, without
from game.engine.errors import IllegalMoveError, PazaakError, Refusal, one_of
from game.engine.language import gettext as _
from game.engine.moves import END, PLAYS, STAND, Move
from game.engine.rules import BOARD_SLOTS, SETS_TO_WIN, TARGET
from game.engine.state import (
    Drew,
    Event,
    Moved,
    Phase,
    Reason,
    SetBegan,
    SetResult,
    State,
    Step,
    put,
)


def begin_set(state: State, starter: int) -> Step:
    """Open a set. The first keeps the boards of a starting position, if it has cards on them."""
    if state.phase is not Phase.BETWEEN_SETS:
        raise PazaakError(
            _("A set can begin only after the one before it, in an unfinished match.")
        )
    if state.results or not any(state.boards):
        state = state._replace(boards=state.twists.opening_boards, stood=(False, False))
    if state.stood[starter]:
        raise PazaakError(_("A player who has stood cannot be the one to move."))
    return Step(SetBegan(starter), state._replace(phase=Phase.DRAW, turn=starter, starter=starter))


def draw(state: State, value: int) -> Step:
    """Deal this main card to the player whose turn it is."""
    if state.phase is not Phase.DRAW:
        raise PazaakError(_("No card is due to be dealt."))
    is_in_the_deck = value in MAIN_VALUES and value not in state.twists.missing
    if not is_in_the_deck or main_cards(*state.boards).count(value) >= MAIN_COPIES:
        raise PazaakError(_("The main deck has no {value} left.").format(value=value))
    seat = state.turn
    boards = put(state.boards, seat, (*state.boards[seat], Placed(value)))
    return _after_card(Drew(seat, value), state._replace(boards=boards, phase=Phase.DRAWN))


def moves_for(phase: Phase, hand: Cards) -> list[Move]:
    if phase is Phase.PLAYED:
        return [END, STAND]
    if phase is Phase.DRAWN:
        return [END, STAND, *(move for card in dict.fromkeys(hand) for move in PLAYS[card])]
    return []


def legal_moves(state: State) -> list[Move]:
    return moves_for(state.phase, state.hands[state.turn])


def apply(state: State, move: Move) -> Step:
    """Make a move for the player whose turn it is."""
    if move not in legal_moves(state):
        raise _refusal(state, move)
    seat, event = state.turn, Moved(state.turn, move)
    if move.card is None:
        if move.stands:
            state = state._replace(stood=put(state.stood, seat, True))
        return _after_turn(event, state)
    boards = put(state.boards, seat, with_play(state.boards[seat], move))
    if move.card.flips and state.rules.flip == "table":
        boards = put(boards, 1 - seat, flipped(boards[1 - seat], move.card.flips))
    played = state._replace(
        boards=boards,
        hands=put(state.hands, seat, without(state.hands[seat], move.card)),
        spent=put(state.spent, seat, (*state.spent[seat], move.card)),
        phase=Phase.PLAYED,
    )
    return _after_card(event, played)


def _refusal(state: State, move: Move) -> IllegalMoveError:
    card = move.card
    if card is None or not state.awaits_move:
        ended = {Phase.OVER: _("The match is over."), Phase.BETWEEN_SETS: _("The set is over.")}
        return IllegalMoveError(
            Refusal.NO_TURN, ended.get(state.phase, _("No card was dealt yet."))
        )
    if state.phase is Phase.PLAYED:
        return IllegalMoveError(
            Refusal.SECOND_CARD, _("Only one hand card may be played in a turn.")
        )
    if card not in state.hands[state.turn]:
        return IllegalMoveError(
            Refusal.NOT_IN_HAND, _("There is no {card} in the hand.").format(card=card)
        )
    options = one_of(PLAYS[card])
    if move.value is None:
        return IllegalMoveError(
            Refusal.VALUE_MISSING,
            _("{card} needs its value: {options}.").format(card=card, options=options),
        )
    return IllegalMoveError(
        Refusal.WRONG_VALUE,
        _("{move} is not possible: play {options}.").format(move=move, options=options),
    )


def _after_card(event: Event, state: State) -> Step:
    seat = state.turn
    if len(state.boards[seat]) < BOARD_SLOTS:
        return Step(event, state)
    if total(state.boards[seat]) > TARGET:
        return _end_set(event, state, 1 - seat, Reason.BUST)
    return _end_set(event, state, seat, Reason.FULL)


def _after_turn(event: Event, state: State) -> Step:
    seat, other, totals = state.turn, 1 - state.turn, state.totals
    if totals[seat] > TARGET:
        return _end_set(event, state, other, Reason.BUST)
    if not state.stood[other]:
        return Step(event, state._replace(phase=Phase.DRAW, turn=other))
    if totals[other] > TARGET:  # pushed over by a flip across the table
        return _end_set(event, state, seat, Reason.BUST)
    if not state.stood[seat]:
        return Step(event, state._replace(phase=Phase.DRAW))
    if totals[0] != totals[1]:
        return _end_set(event, state, totals.index(max(totals)), Reason.HIGHER)
    breakers = [breaks_ties(board, state.rules) for board in state.boards]
    if breakers[0] != breakers[1]:
        return _end_set(event, state, breakers.index(True), Reason.TIEBREAKER)
    return _end_set(event, state, None, Reason.TIE)


def _end_set(event: Event, state: State, winner: int | None, reason: Reason) -> Step:
    result = SetResult(state.totals, winner, reason)
    sets_won = state.sets_won
    if winner is not None:
        sets_won = put(sets_won, winner, sets_won[winner] + 1)
    phase = Phase.OVER if SETS_TO_WIN in sets_won else Phase.BETWEEN_SETS
    ended = state._replace(sets_won=sets_won, phase=phase, results=(*state.results, result))
    return Step(event, ended, result)
