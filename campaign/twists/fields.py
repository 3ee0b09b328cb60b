"""The columns that quests and stages have in common, and how they are read."""

from collections import Counter

from django.db import models

from campaign.validation import Problems
from game.decks import FILL_ORDER, Supply
from game.engine.cards import (
    CARDS,
    MAIN_VALUES,
    SIDE_DECK_SIZE,
    Cards,
    in_order,
    parse_cards,
    split_words,
    write_cards,
)
from game.engine.position import parse_main_card
from game.engine.twists import Twists

OPENINGS = [(value, str(value)) for value in MAIN_VALUES]
OPENING_HELP = "A main card that is on this board as every set begins."
TWIST_FIELDS = (
    *("player_hand_open", "opponent_hand_open", "player_opening", "opponent_opening"),
    *("missing", "barred"),
)
# What the house lends to someone whom a bar leaves short: the weakest first.
LENT = tuple(reversed(dict.fromkeys(FILL_ORDER)))


class FirstTurn(models.TextChoices):
    RANDOM = "random", "Either, at random"
    PLAYER = "player", "The player"
    OPPONENT = "opponent", "The opponent"


class TwistFields(models.Model):
    player_hand_open = models.BooleanField("the player's hand is face up", default=False)
    opponent_hand_open = models.BooleanField("the opponent's hand is face up", default=False)
    player_opening = models.PositiveSmallIntegerField(
        "the player starts on", null=True, blank=True, choices=OPENINGS, help_text=OPENING_HELP
    )
    opponent_opening = models.PositiveSmallIntegerField(
        "the opponent starts on", null=True, blank=True, choices=OPENINGS
    )
    missing = models.CharField(
        "missing from the main deck", max_length=40, blank=True, help_text="Up to five values."
    )
    barred = models.CharField(
        "barred cards",
        max_length=120,
        blank=True,
        help_text="The player may not bring these. Anyone left with fewer than ten is lent some.",
    )

    class Meta:
        abstract = True

    def read_twists(self, problems: Problems) -> tuple[Twists, Cards]:
        """Those that the engine plays by, and the barred cards."""
        missing = problems.tidy("missing", _values, lambda found: " ".join(map(str, found)))
        barred = in_order(set(problems.tidy("barred", parse_cards, _each_once)))
        twists = Twists(
            (self.player_hand_open, self.opponent_hand_open),
            (self.player_opening or 0, self.opponent_opening or 0),
            missing,
        )
        problems.add("missing", *twists.problems())
        if len(barred) == len(CARDS):
            problems.add("barred", "That bars every card. To play with none, deal a hand of 0.")
        return twists, barred


def _values(text: str) -> tuple[int, ...]:
    words = (word for word in split_words(text) if word.lower() not in ("and", "or"))
    return tuple(sorted(set(map(parse_main_card, words))))


def _each_once(cards: Cards) -> str:
    return write_cards(in_order(set(cards)))


def without_barred(supply: Supply, barred: Cards) -> Supply:
    """It always has enough for a side deck."""
    if not barred:
        return supply
    copies = Counter({card: n for card, n in supply.copies.items() if card not in barred})
    allowed = [card for card in LENT if card not in barred]
    spare = [card for card in allowed if not card.is_yellow] or allowed
    short = max(SIDE_DECK_SIZE - copies.total(), 0)
    copies.update((spare[: SIDE_DECK_SIZE // 2] * SIDE_DECK_SIZE)[:short])
    return Supply(copies, {card: why for card, why in supply.locked.items() if card not in barred})
