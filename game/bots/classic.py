"""Classic: the rule of thumb that the opponents in both KotOR games follow."""

from game.engine.board import total, with_play
from game.engine.moves import END, PLAYS, STAND, Move
from game.engine.rules import TARGET
from game.engine.state import Phase
from game.engine.view import View


def classic_move(view: View) -> Move:
    mine, theirs, they_stood = view.total, view.other_total, view.stood[view.other]
    board = view.boards[view.seat]
    reachable = [
        (total(with_play(board, play)), len(PLAYS[card]), play)
        for card in view.hand
        for play in PLAYS[card]
    ]
    low = min([mine, *(points for points, _, _ in reachable)])
    safe = [option for option in reachable if option[0] <= TARGET]

    if view.phase is Phase.DRAWN:
        if they_stood and theirs < mine <= TARGET:
            return STAND
        if safe:
            high, _, play = min(safe, key=lambda option: (-option[0], option[1]))
            helps = (mine > TARGET or high > mine) and high >= max(18, theirs)
            if helps and (high == TARGET or (high == 19 and low >= 12) or low >= 14):
                return play
            hopeless = theirs >= 18 and high < theirs and view.sets_won[view.other] <= 1
            if mine > TARGET and not hopeless:
                return play

    if mine > TARGET:
        return END
    if they_stood and mine != theirs:
        return STAND if mine > theirs else END
    return STAND if mine >= 18 or low >= 16 else END
