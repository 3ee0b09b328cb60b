from game.deck_panel.models import NamedDeck
from game.features import Feature, PlayerData, register


@register
class DeckPanel(Feature):
    player_data = [PlayerData("named_decks", NamedDeck, ("name", "cards"))]
