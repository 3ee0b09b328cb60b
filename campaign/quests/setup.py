"""Turns a quest's fields into a deal, and finds everything that is wrong with them."""

from collections import Counter
from typing import NamedTuple, Protocol

from campaign.conditions import QuestBounds
from campaign.twists.fields import without_barred
from campaign.validation import Problems
from game.decks import Supply, all_cards, size_problems
from game.engine.board import Board, main_cards, total
from game.engine.cards import (
    HAND_SIZE,
    MAIN_COPIES,
    SIDE_DECK_SIZE,
    Cards,
    in_order,
    parse_cards,
    write_cards,
)
from game.engine.deal import Deal, Script
from game.engine.notation import parse_board, parse_draws, write_board, write_draws
from game.engine.position import Position
from game.engine.rules import SEATS, SETS_TO_WIN, Rules
from game.engine.twists import NO_TWISTS, Twists
from game.models import COMPUTER_SEAT, HUMAN_SEAT

SIDES = ("player", "opponent")


class QuestFields(Protocol):
    """The fields that are read as they are. Those that hold cards are read through `Problems`."""

    tiebreaker: str
    flip: str
    starter: str
    first_turn: str
    player_sets: int
    opponent_sets: int
    player_stood: bool
    opponent_stood: bool
    player_hand_size: int
    opponent_hand_size: int

    def read_twists(self, problems: Problems) -> tuple[Twists, Cards]: ...


class Side(NamedTuple):
    sets: int
    board: Board
    total: int
    hand: Cards
    has_stood: bool
    draws_next: bool


class Setup(NamedTuple):
    rules: Rules
    position: Position
    script: Script
    pool: Cards
    deck: Cards
    twists: Twists = NO_TWISTS
    barred: Cards = ()

    @property
    def has_twist(self) -> bool:
        return self.twists != NO_TWISTS or bool(self.barred)

    @property
    def sides(self) -> list[Side]:
        at, script = self.position, self.script
        return [
            Side(
                *(at.sets_won[seat], board, total(board), script.hands[seat] or ()),
                *(at.stood[seat], script.mover == seat),
            )
            for seat, board in enumerate(at.boards)
        ]

    @property
    def player_chooses_deck(self) -> bool:
        return not self.deck and self.script.hands[HUMAN_SEAT] is None and self.hand_size > 0

    @property
    def hand_size(self) -> int:
        return self.script.hand_sizes[HUMAN_SEAT]

    @property
    def supply(self) -> Supply:
        return without_barred(Supply(Counter(self.pool)) if self.pool else all_cards(), self.barred)

    @property
    def bounds(self) -> QuestBounds:
        cards = (self.script.hands[HUMAN_SEAT] or self.deck) if self.hand_size else ()
        return QuestBounds(
            tuple(+self.supply.copies) if self.player_chooses_deck else cards,
            self.hand_size,
            self.script.hand_sizes[COMPUTER_SEAT],
            SETS_TO_WIN - self.position.sets_won[HUMAN_SEAT],
        )

    def deal(self, seed: str, chosen_deck: Cards, opponent_deck: Cards) -> Deal:
        deck = chosen_deck if self.player_chooses_deck else self.deck
        deal = Deal(seed, (deck, opponent_deck), self.rules, self.position, self.script)
        deal = deal._replace(twists=self.twists, barred=self.barred)
        if not self.script.draws or not self.script.hand_sizes[COMPUTER_SEAT]:
            return deal
        # A puzzle's opponent holds the same hand on every attempt, even if its author fixed none.
        theirs = deal._replace(seed=write_draws(self.script.draws)).hands[COMPUTER_SEAT]
        hands = (self.script.hands[HUMAN_SEAT], theirs)
        return deal._replace(script=self.script._replace(hands=hands))


def read_setup(quest: QuestFields, problems: Problems) -> Setup:
    """Reads as much as it can. What is wrong goes to `problems`."""
    boards = [problems.tidy(f"{side}_board", parse_board, write_board) for side in SIDES]
    hands = [problems.tidy(f"{side}_hand", parse_cards, write_cards) for side in SIDES]
    position = Position(
        (quest.player_sets or 0, quest.opponent_sets or 0),
        (boards[0], boards[1]),
        (quest.player_stood, quest.opponent_stood),
    )
    dealt = (quest.player_hand_size or 0, quest.opponent_hand_size or 0)
    sizes = [
        len(hands[seat]) or max(min(dealt[seat], position.room_in_hand(seat)), 0) for seat in SEATS
    ]
    mover = {"player": HUMAN_SEAT, "opponent": COMPUTER_SEAT}.get(quest.first_turn)
    if mover is None and any(position.stood):
        mover = 1 - position.stood.index(True)
    draws = problems.tidy("draws", parse_draws, write_draws)
    starter = quest.starter
    if draws:  # scripted cards must go to the same player on every attempt
        mover = HUMAN_SEAT if mover is None else mover
        starter = "alternate" if starter == "random" and len(draws) > 1 else starter
    setup = Setup(
        Rules(quest.tiebreaker, quest.flip, starter),
        position,
        Script((hands[0] or None, hands[1] or None), (sizes[0], sizes[1]), mover, draws),
        problems.tidy("pool", parse_cards, lambda cards: write_cards(in_order(cards))),
        problems.tidy("deck", parse_cards, write_cards),
        *quest.read_twists(problems),
    )
    _check(setup, problems)
    return setup


def _check(setup: Setup, problems: Problems) -> None:
    position, script = setup.position, setup.script
    for part, seat, message in position.problems(script.hand_sizes, script.mover):
        problems.add(f"{SIDES[seat]}_{part}", message)
    needed = (*main_cards(*position.boards), *(value for draws in script.draws for value in draws))
    if not setup.twists.problems():
        problems.add("missing", *setup.twists.problems(needed))
    if setup.barred and not setup.player_chooses_deck:
        problems.add("barred", "The player chooses no deck here, so there is nothing to bar.")
    for number, draws in enumerate(script.draws, 1):
        on_boards = Deal("", ((), ()), position=position, twists=setup.twists).laid_out(number - 1)
        for value, count in sorted(Counter([*on_boards, *draws]).items()):
            if count > MAIN_COPIES and value in draws:
                counting = ", counting the boards" if value in on_boards else ""
                message = f"Set {number} has {count} {value}s{counting}. The main deck has four."
                problems.add("draws", message)
    if 0 < len(setup.pool) < SIDE_DECK_SIZE:
        problems.add(
            "pool", f"Players need ten cards to choose from, and this is {len(setup.pool)}."
        )
    if setup.deck:
        problems.add("deck", *size_problems(setup.deck))
    if setup.pool and not setup.player_chooses_deck:
        problems.add("pool", "The player chooses no deck here, so leave this empty.")
    if setup.deck and script.hands[HUMAN_SEAT]:
        problems.add(
            "deck", f"Fix either the side deck or the hand of up to {HAND_SIZE}, not both."
        )
