"""What the side-deck panel asks the server: a deck's strength, and decks kept by name."""
