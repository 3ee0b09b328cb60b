from accounts.models import Player
from game import matches
from game.bots.decks import STARTER_DECK
from game.engine.deal import Deal
from game.models import Match
from game.practice.opponents import OPPONENTS

from .models import Streak

MODE = "streak"


def wins_of(player: Player | None) -> int:
    return Streak.objects.filter(player=player).values_list("wins", flat=True).first() or 0


def start(player: Player) -> Match:
    deal = Deal(matches.new_seed(), (STARTER_DECK, STARTER_DECK))
    seats = (player, OPPONENTS["classic"].computer)
    terms = matches.Terms(MODE, seats, deal, {"number": wins_of(player) + 1})
    return matches.start(terms, unless=matches.any_under_way)
