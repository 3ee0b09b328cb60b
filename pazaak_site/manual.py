"""The manual. Its tables are read from the data that the game itself uses."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.journey.trades import listings
from game.decks import all_cards
from game.engine.cards import CARDS, MAIN_VALUES, parse_cards
from game.features import gathered
from game.widgets import house_rules


@require_safe
def manual(request: HttpRequest) -> HttpResponse:
    copies, shop = all_cards().copies, listings()
    context = {
        "main_cards": MAIN_VALUES,
        "example_hand": parse_cards("+3 -2 ±4 D"),
        "cards": [(card, copies[card], shop.get(card)) for card in CARDS.values()],
        "house_rules": [list(words.values()) for words in house_rules.WORDS.values()],
        "sections": gathered(lambda feature: feature.manual_sections()),
    }
    return render(request, "pages/manual.html", context)
