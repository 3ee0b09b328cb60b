"""A match being played from a deal: the engine's steps, with the cards dealt in between."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.board import main_cards
from game.engine.deal import Deal
from game.engine.moves import Move
from game.engine.play import apply, begin_set, draw
from game.engine.position import new_match
from game.engine.state import Moved, Phase, State, Step


class Game(NamedTuple):
    """Always either over or waiting for a move."""

    deal: Deal
    steps: tuple[Step, ...]

    @classmethod
    def start(cls, deal: Deal, moves: Iterable[Move] = ()) -> "Game":
        state = new_match(deal.hands, deal.rules, deal.position, deal.twists)
        game = cls(deal, _dealt(deal, state))
        for move in moves:
            game = game.after(move)
        return game

    @property
    def state(self) -> State:
        return self.steps[-1].state

    @property
    def moves(self) -> list[Move]:
        return [step.event.move for step in self.steps if isinstance(step.event, Moved)]

    def after(self, move: Move) -> "Game":
        step = apply(self.state, move)
        return Game(self.deal, (*self.steps, step, *_dealt(self.deal, step.state)))


def _dealt(deal: Deal, state: State) -> tuple[Step, ...]:
    steps = []
    while state.phase in (Phase.BETWEEN_SETS, Phase.DRAW):
        set_index = len(state.results)
        if state.phase is Phase.BETWEEN_SETS:
            step = begin_set(state, deal.starter(set_index))
        else:
            drawn = len(main_cards(*state.boards)) - len(deal.laid_out(set_index))
            step = draw(state, deal.main_deck(set_index)[drawn])
        steps.append(step)
        state = step.state
    return tuple(steps)
