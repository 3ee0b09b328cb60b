"""A shop as it is stored: a list with a card, a price, a level and a shelf in each row."""

from collections.abc import Iterable
from typing import Any

from campaign.credits.amounts import parse_amount
from campaign.journey.economy import Listing
from game.engine.cards import CARDS, parse_card
from game.engine.errors import MalformedError, quoted
from game.errors import RefusedError

LONGEST_SHELF = 40
HIGHEST = {"price": 1_000_000_000, "level": 32_767}


def read_stock(stored: object) -> list[Listing]:
    """In the order of the cards."""
    if not isinstance(stored, list) or not all(isinstance(row, dict) for row in stored):
        raise MalformedError("List the cards on sale, each with its price.")
    found = {}
    for row in stored:
        listing = _listing(row)
        if listing.card in found:
            raise MalformedError(f"{listing.card} is listed twice.")
        found[listing.card] = listing
    return [found[card] for card in CARDS.values() if card in found]


def _listing(row: dict[str, Any]) -> Listing:
    card = parse_card(str(row.get("card", "")))
    if unknown := sorted(row.keys() - Listing._fields):
        raise MalformedError(f"{card} has a price, a level and a shelf, but no {unknown[0]}.")
    shelf = row.get("shelf") or ""
    if not isinstance(shelf, str) or len(shelf) > LONGEST_SHELF or "\0" in shelf:
        raise MalformedError(f"The shelf of {card} needs a name of up to {LONGEST_SHELF} letters.")
    price, level = row.get("price", ""), row.get("level") or 1
    return Listing(
        card,
        _number(price, "price", card.name),
        _number(level, "level", card.name),
        " ".join(shelf.split()),
    )


def _number(given: object, name: str, card: str) -> int:
    try:
        number = parse_amount(str(given))
    except RefusedError:
        number = 0
    if not 1 <= number <= HIGHEST[name]:
        raise MalformedError(
            f"The {name} of {card} must be a whole number from 1 to {HIGHEST[name]:,}, "
            f"not {quoted(str(given))}."
        )
    return number


def write_stock(listings: Iterable[Listing]) -> list[dict[str, Any]]:
    return [
        {"card": item.card.name, "price": item.price}
        | ({"level": item.level} if item.level > 1 else {})
        | ({"shelf": item.shelf} if item.shelf else {})
        for item in listings
    ]
