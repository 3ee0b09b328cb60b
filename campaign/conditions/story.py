"""A match so far, from the player's side, in the terms that medal conditions ask about."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.engine.board import Board
from game.engine.cards import Card, Cards
from game.engine.rules import SETS_TO_WIN, TARGET
from game.engine.state import Drew, Moved, Reason, SetBegan, Step
from game.models import COMPUTER_SEAT, HUMAN_SEAT


@dataclass
class FinishedSet:
    total: int
    their_total: int
    reason: Reason
    winner: int | None
    board: Board
    played: list[Card]

    @property
    def margin(self) -> int | None:
        """Only a set that was decided on totals has one."""
        return self.total - self.their_total if self.reason is Reason.HIGHER else None


@dataclass
class Story:
    """It holds only what the player could see, so a goal's status gives nothing away."""

    hand: Cards
    their_cards_played: int
    sets: list[FinishedSet] = field(default_factory=list)
    played: list[Card] = field(default_factory=list)
    played_before_set: int = 0
    turns: int = 0
    totals: list[int] = field(default_factory=list)
    stands: list[int] = field(default_factory=list)
    rescues: list[int] = field(default_factory=list)
    flips: list[int] = field(default_factory=list)
    sets_to_win: int = SETS_TO_WIN

    @property
    def won(self) -> list[FinishedSet]:
        return [finished for finished in self.sets if finished.winner == HUMAN_SEAT]

    @property
    def lost(self) -> list[FinishedSet]:
        return [finished for finished in self.sets if finished.winner == COMPUTER_SEAT]


def story_of(steps: Sequence[Step]) -> Story:
    before, now = steps[0].state, steps[-1].state
    story = Story(now.hands[HUMAN_SEAT], len(now.spent[COMPUTER_SEAT]))
    story.sets_to_win -= before.sets_won[HUMAN_SEAT]
    for event, state, result in steps:
        if isinstance(event, SetBegan):
            story.played_before_set = len(story.played)
        elif event.seat == HUMAN_SEAT:
            total = state.totals[HUMAN_SEAT]
            story.totals.append(total)
            story.turns += isinstance(event, Drew)
            if isinstance(event, Moved) and event.move.stands and total <= TARGET:
                story.stands.append(total)
            if isinstance(event, Moved) and (card := event.move.card):
                story.played.append(card)
                if before.totals[HUMAN_SEAT] > TARGET >= total:
                    story.rescues.append(before.totals[HUMAN_SEAT])
                pairs = zip(before.boards, state.boards, strict=True)
                story.flips.append(
                    sum(a != b for old, new in pairs for a, b in zip(old, new, strict=False))
                )
        if result:
            board, played = state.boards[HUMAN_SEAT], story.played[story.played_before_set :]
            story.sets.append(
                FinishedSet(*result.totals, result.reason, result.winner, board, played)
            )
        before = state
    return story
