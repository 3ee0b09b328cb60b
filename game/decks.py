"""Side decks: which cards a mode offers, whether a deck is allowed, and remembering it."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import Player
from game.engine.cards import CARDS, SIDE_DECK_SIZE, Card, Cards, in_order, parse_cards, write_cards
from game.models import CardSetting, SideDeck

# What "Fill automatically" reaches for, best first. A card named again takes another copy.
_FAVOURITES = parse_cards(
    "±3 ±2 ±4 1±2 ±1T ±3 ±2 ±4 ±5 ±1 1±2 ±3 ±2 ±4 ±6 "
    "-3 -2 -4 +2 +3 -1 +4 -5 +1 -3 -2 -4 +2 +3 +5 -6 D 2&4 3&6 +6"
)
FILL_ORDER = _FAVOURITES + tuple(dict.fromkeys(_FAVOURITES)) * SIDE_DECK_SIZE
# What both players get where a match is played with equal decks.
EQUAL_DECK = in_order(parse_cards("+3 +4 -3 -4 ±1 ±2 ±3 ±4 ±5 ±6"))


def size_problems(deck: Cards) -> list[str]:
    message = _("A side deck has exactly ten cards, and this one has {count}.").format(
        count=len(deck)
    )
    return [] if len(deck) == SIDE_DECK_SIZE else [message]


class Supply(NamedTuple):
    """The cards that a mode offers a player. `locked` says what would unlock others."""

    copies: Counter[Card]
    locked: Mapping[Card, str] = {}

    def problems(self, deck: Cards) -> list[str]:
        found = size_problems(deck)
        for card, count in Counter(deck).items():
            if not self.copies[card]:
                missing = _("{card} is not available here.").format(card=card)
                found.append(f"{missing} {self.locked.get(card, '')}".strip())
            elif count > self.copies[card]:
                found.append(
                    _("The deck has {count} of {card}, and you have {owned}.").format(
                        count=count, card=card, owned=self.copies[card]
                    )
                )
        return found

    def filled(self, start: Cards = ()) -> Cards:
        """As much of `start` as is available, made up to ten cards."""
        return self.available((*start, *FILL_ORDER))

    def available(self, wanted: Cards) -> Cards:
        deck: list[Card] = []
        for card in wanted:
            if len(deck) < SIDE_DECK_SIZE and deck.count(card) < self.copies[card]:
                deck.append(card)
        return in_order(deck)


def default_copies(card: Card) -> int:
    return 2 if card.is_yellow else 4


def all_cards() -> Supply:
    chosen = dict(CardSetting.objects.values_list("card", "copies"))
    return Supply(Counter({c: chosen.get(c.name, default_copies(c)) for c in CARDS.values()}))


def saved_deck(player: Player | None, mode: str) -> Cards:
    saved = SideDeck.objects.filter(player=player, mode=mode).first() if player else None
    return parse_cards(saved.cards) if saved else ()


def ready_deck(player: Player | None, mode: str, supply: Supply) -> Cards:
    return supply.filled(saved_deck(player, mode))


def remember_deck(player: Player, mode: str, deck: Cards) -> None:
    SideDeck.objects.update_or_create(
        player=player, mode=mode, defaults={"cards": write_cards(in_order(deck))}
    )
