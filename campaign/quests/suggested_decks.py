"""The side deck to bring for one medal. The computer brings the same when it goes after it."""

from collections import Counter
from itertools import zip_longest

from campaign.conditions.goals import Challenge
from campaign.quests.solutions import QuestCopy
from game.bots.deck_odds import deck_odds
from game.decks import Supply
from game.engine.cards import SIDE_DECK_SIZE, Cards
from game.engine.position import FRESH


def suggested_deck(brief: QuestCopy, challenge: Challenge) -> Cards:
    """Its conditions take turns to choose a card, and the rest is what wins most there."""
    conditions = challenge.conditions
    harmful = {card for each in conditions for card in each.harmful_cards()}
    harmless = Counter({c: n for c, n in brief.supply.copies.items() if c not in harmful})
    supply = Supply(harmless) if harmless.total() >= SIDE_DECK_SIZE else brief.supply
    turns = zip_longest(*(each.helpful_cards() for each in conditions))
    helpful = [card for turn in turns for card in turn if card]
    best = supply.filled()
    if brief.setup.twists.missing and brief.setup.player_chooses_deck:
        table = brief.deal("", best)._replace(position=FRESH)
        best = deck_odds(table, brief.opponent.skill).best_deck(best, supply.copies)
    return supply.filled((*helpful, *best))
