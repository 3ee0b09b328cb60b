"""The side decks of the two KotOR games, and the one that a campaign starts with."""

from game.engine.cards import Cards, parse_cards

DECKS: dict[str, Cards] = {
    name: parse_cards(cards)
    for name, cards in {
        "starter": "+1 +2 +3 +4 +5 +6 -1 -2 -3 -4",
        "1": "+3 +4 +4 +5 +5 -3 -3 -4 -5 -5",
        "2": "+2 +3 +3 +4 -2 -2 -3 -4 ±1 ±6",
        "3": "±1 ±1 ±2 ±2 ±2 ±2 ±3 ±3 ±4 ±4",
        "ii-easy": "+1 +2 +3 +4 +5 -1 -2 -3 -4 -6",
        "ii-average": "+3 +4 +5 +6 -6 ±1 ±2 ±4 ±5 D",
        "ii-hard": "±3 ±4 ±6 ±6 D ±1T 1±2 2&4 2&4 3&6",
        "ii-very-hard": "D D 2&4 2&4 3&6 3&6 ±1T ±1T 1±2 1±2",
    }.items()
}
STARTER_DECK = DECKS["starter"]
