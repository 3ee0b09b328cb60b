"""The manual. Its tables are read from the data that the game itself uses."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.highscore import economy as highscore
from campaign.highscore.models import Tier
from campaign.journey import actions, economy
from game import house_rules, practice
from game.decks import all_cards
from game.engine.cards import CARDS, MAIN_VALUES, parse_cards
from game.live import clock, levels
from game.review.analysis import GRADES


@require_safe
def manual(request: HttpRequest) -> HttpResponse:
    copies, shop, online = all_cards().copies, actions.listings(), dict(levels.unlocks())
    by_level = sorted({row.level for row in online.values()})
    context = {
        "main_cards": MAIN_VALUES,
        "example_hand": parse_cards("+3 -2 ±4 D"),
        "cards": [(card, copies[card], shop.get(card)) for card in CARDS.values()],
        "house_rules": [list(words.values()) for words in house_rules.WORDS.values()],
        "sparring": practice.OPPONENTS.values(),
        "roster": actions.roster(),
        "tiers": Tier.objects.select_related("opponent"),
        "levels": [
            (level, levels.wins_for(level), [c for c, row in online.items() if row.level == level])
            for level in by_level
        ],
        "figures": {
            "credits": economy.STARTING_CREDITS,
            "buy_back": economy.BUY_BACK_PERCENT,
            "highscore": highscore.STARTING_CREDITS,
            "wins_a_day": levels.WINS_A_DAY,
            "misses": clock.MISSES_THAT_FORFEIT,
            "grace": clock.GRACE.seconds,
            **GRADES,
        },
    }
    return render(request, "pages/manual.html", context)
