"""The campaign's rules of money, as plain functions that know no database."""

from typing import NamedTuple

from campaign.credits.amounts import Limits, credits_text
from game.bots.decks import STARTER_DECK
from game.engine.cards import SIDE_DECK_SIZE, Card, Cards, in_order, without
from game.engine.language import gettext as _
from game.engine.language import ngettext
from game.engine.numbers import grouped
from game.errors import RefusedError

STARTING_CREDITS = 200
BUY_BACK_PERCENT = 60


class Holdings(NamedTuple):
    """The player's credits and cards, and the purse of the opponent across the table."""

    credits: int
    cards: Cards
    purse: int


class Listing(NamedTuple):
    """A card in the shop, on sale from a level, and on a named shelf only once that is open."""

    card: Card
    price: int
    level: int
    shelf: str = ""

    @property
    def buy_back(self) -> int:
        return self.price * BUY_BACK_PERCENT // 100


class Prize(NamedTuple):
    cards: Cards = ()
    credits: int = 0
    shelf: str = ""

    def __bool__(self) -> bool:
        return any(self)


def with_prize(holdings: Holdings, prize: Prize) -> Holdings:
    cards = in_order((*holdings.cards, *prize.cards))
    return holdings._replace(credits=holdings.credits + prize.credits, cards=cards)


def opening(purse: int) -> Holdings:
    return Holdings(STARTING_CREDITS, STARTER_DECK, purse)


def stake_range(holdings: Holdings, table: Limits) -> Limits:
    """A purse or a player with less than the table's lowest stake plays for all they have."""
    highest = min(table.highest, holdings.credits, holdings.purse)
    return Limits(min(table.lowest, highest), highest)


def is_short(holdings: Holdings, table: Limits) -> bool:
    return holdings.credits < min(table.lowest, holdings.purse)


def place_stake(holdings: Holdings, table: Limits, stake: int) -> Holdings:
    allowed = stake_range(holdings, table)
    if not holdings.credits:
        raise RefusedError(_("You have no credits to stake."))
    if stake > holdings.credits:
        raise RefusedError(
            ngettext(
                "You have only {count} credit.", "You have only {count} credits.", holdings.credits
            ).format(count=grouped(holdings.credits))
        )
    if stake > holdings.purse:
        raise RefusedError(
            ngettext(
                "Their purse holds only {count} credit.",
                "Their purse holds only {count} credits.",
                holdings.purse,
            ).format(count=grouped(holdings.purse))
        )
    if stake > allowed.highest:
        raise RefusedError(
            ngettext(
                "The highest stake here is {count} credit.",
                "The highest stake here is {count} credits.",
                allowed.highest,
            ).format(count=grouped(allowed.highest))
        )
    if stake < allowed.lowest:
        raise RefusedError(
            ngettext(
                "The lowest stake here is {count} credit.",
                "The lowest stake here is {count} credits.",
                allowed.lowest,
            ).format(count=grouped(allowed.lowest))
        )
    return holdings._replace(credits=holdings.credits - stake)


def settle(holdings: Holdings, stake: int, *, won: bool) -> Holdings:
    if won:
        return holdings._replace(credits=holdings.credits + 2 * stake, purse=holdings.purse - stake)
    return holdings._replace(purse=holdings.purse + stake)


def buy(holdings: Holdings, listing: Listing, level: int) -> Holdings:
    card = listing.card
    if level < listing.level:
        raise RefusedError(
            _("The shop sells {card} from level {level}.").format(card=card, level=listing.level)
        )
    if holdings.cards.count(card) >= SIDE_DECK_SIZE:
        raise RefusedError(
            _("You have ten of {card}, and a side deck holds no more.").format(card=card)
        )
    if listing.price > holdings.credits:
        price, credits = credits_text(listing.price), credits_text(holdings.credits)
        raise RefusedError(
            _("{card} costs {price}, and you have {credits}.").format(
                card=card, price=price, credits=credits
            )
        )
    cards = in_order((*holdings.cards, card))
    return holdings._replace(credits=holdings.credits - listing.price, cards=cards)


def sell(holdings: Holdings, listing: Listing) -> Holdings:
    if listing.card not in holdings.cards:
        raise RefusedError(_("You have no {card} to sell.").format(card=listing.card))
    if len(holdings.cards) <= SIDE_DECK_SIZE:
        raise RefusedError(_("You need ten cards for a side deck, so you cannot sell one."))
    cards = without(holdings.cards, listing.card)
    return holdings._replace(credits=holdings.credits + listing.buy_back, cards=cards)
