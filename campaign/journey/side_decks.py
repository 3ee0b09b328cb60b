"""The deck that a player brings to a stage, and what would make it better there."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from campaign.journey.models import Campaign, Stage
from campaign.journey.track import Track
from campaign.twists.fields import without_barred
from game.bots.deck_odds import DeckOdds, Swap, deck_odds
from game.bots.players import bot_named
from game.decks import Supply, remember_deck, saved_deck
from game.engine.cards import Card, Cards

# A better deck is offered only if it adds this much.
WORTH_A_HINT = 0.01
COPIES_LENT = 2


class Better(NamedTuple):
    deck: Cards
    gain: float


class Kit:
    """A stage that bars or lends cards has a remembered deck of its own, which spoils no other."""

    def __init__(self, campaign: Campaign, stage: Stage | None) -> None:
        self.stage, self.player = stage, campaign.player if campaign.player_id else None
        self.borrowed = stage.table.decks[0] if stage else ()
        self.barred = stage.table.barred if stage else ()
        self.lent: Cards = ()
        if stage and not self.borrowed:  # nobody is stuck for want of a card that passing needs
            self.lent = stage.to_pass.cards_lacking(campaign.holdings.cards, self.barred)
        copies = campaign.supply.copies + Counter(self.lent * COPIES_LENT)
        self.supply: Supply = without_barred(Supply(copies), self.barred)
        self.usual_mode = self.mode = Track.of(campaign).deck_mode
        if stage and (self.barred or self.lent):
            self.mode = f"{self.usual_mode}-at-{stage.pk}"

    @property
    def own_deck(self) -> Cards:
        saved = saved_deck(self.player, self.mode)
        if self.mode != self.usual_mode and not saved:
            saved = (*self.lent * COPIES_LENT, *saved_deck(self.player, self.usual_mode))
        return self.supply.filled(saved)

    @property
    def deck(self) -> Cards:
        return self.borrowed or self.own_deck

    def remember(self, deck: Cards) -> None:
        assert self.player
        remember_deck(self.player, self.mode, deck)

    def with_cards(self, cards: Cards) -> Cards:
        """The deck with these in it, in place of its weakest, as far as the player has them."""
        wanted = Counter(self.supply.available(cards))
        return Supply(Counter(self.own_deck) | wanted).filled(cards)

    @property
    def odds(self) -> DeckOdds | None:
        """Nothing, where the player's own cards make no difference."""
        if not self.stage or self.borrowed or not self.stage.player_hand_size:
            return None
        return deck_odds(self.stage.table, bot_named(self.stage.computer.bot).skill)

    def swaps(self, deck: Cards, cards: Iterable[Card]) -> dict[Card, Swap]:
        allowed = tuple(card for card in cards if card not in self.barred)
        return odds.best_swaps(deck, allowed) if (odds := self.odds) else {}

    def better(self) -> Better | None:
        """The best ten of the cards that the player has, if that is worth mentioning."""
        if self.stage and any(each.wanted_cards() for each in self.stage.to_pass.conditions):
            return None  # the estimate is of winning, and knows no conditions
        if self.supply.copies.total() == len(deck := self.own_deck) or not (odds := self.odds):
            return None
        best = odds.best_deck(deck, self.supply.copies)
        now, then = odds.chances([deck, best])
        return Better(best, then - now) if then - now >= WORTH_A_HINT else None
